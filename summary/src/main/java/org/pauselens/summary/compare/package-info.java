/** Compares two summaries. */
package org.pauselens.summary.compare;
