package org.pauselens.tuning.forecast;

/**
 * What a replay came to. Counts are fractions, as a stretch of work seldom fills eden a whole number of times.
 *
 * @param collections young, mixed and full ones, other than those on request
 * @param oldCollections full collections or marking cycles, whichever the collector normally uses
 * @param copyShare the time of copying survivors, as a multiple of that in the run
 */
record ReplayCounts(double collections, double oldCollections, double copyShare) {}
