package org.pauselens.tuning.forecast;

/**
 * The likeliest figures for another heap, before they are given ranges.
 *
 * @param fulls the full collections that nobody asks for
 * @param mostFulls how many of those there may be with bad luck
 */
record Outlook(double collections, double fulls, double mostFulls, double pauseNanos) {}
