/** The prescriber, which ties the live set, the forecasts and the prescription to a run. */
package org.pauselens.tuning;
