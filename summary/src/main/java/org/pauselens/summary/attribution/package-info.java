/** Charges a pause's time to the phases that caused it, and compares two such breakdowns. */
package org.pauselens.summary.attribution;
