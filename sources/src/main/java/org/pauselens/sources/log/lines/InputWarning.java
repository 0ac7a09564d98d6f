package org.pauselens.sources.log.lines;

/**
 * Something that is wrong with an input.
 *
 * @param losesPauses whether pauses are known or likely to be missing because of it
 */
public record InputWarning(String message, boolean losesPauses) {}
