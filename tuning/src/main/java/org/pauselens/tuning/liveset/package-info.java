/** Following the live set through a run. */
package org.pauselens.tuning.liveset;
