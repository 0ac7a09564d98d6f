/**
 * HotSpot's number sequences and age table, and the sequences behind pauselens's percentiles.
 *
 * <p>Only {@link org.pauselens.histograms.BinaryMagnitudeSeq} may be changed by several threads at once.
 */
package org.pauselens.histograms;
