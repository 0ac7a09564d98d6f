/** The figures that add up across pauses and across runs, each in bounded memory. */
package org.pauselens.summary.totals;
