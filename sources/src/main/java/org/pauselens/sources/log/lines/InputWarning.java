package org.pauselens.sources.log.lines;

/**
 * Something that is wrong with an input.
 *
 * @param losesPauses whether pauses are known or likely to be missing because of it
 */
public record InputWarning(String message, boolean losesPauses) {
    /** That of an export which breaks off. A store writes whole records, so what followed is lost. */
    public static InputWarning ofCutRecord(String inputName, long lineNumber) {
        return new InputWarning(
                inputName + " is cut off inside a record, at line " + lineNumber + "; export it again", true);
    }
}
