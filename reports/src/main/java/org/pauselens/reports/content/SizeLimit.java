package org.pauselens.reports.content;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Writes a document again with less in it until it fits: first fewer runs in full, then fewer rows and shorter text. */
public final class SizeLimit {
    private static final int FIRST_TEXT_LENGTH = 2_000;
    private static final int LEAST_TEXT_LENGTH = 60;

    /** Writes one attempt at a document. */
    @FunctionalInterface
    public interface Draft {
        /** No piece of text in it may be longer than the given length. */
        String write(Extent extent, int maxTextLength);
    }

    private SizeLimit() {}

    /** The fullest document that takes at most so many bytes as UTF-8, or else the barest there can be. */
    public static String fit(int maxBytes, Extent fullest, Draft draft) {
        Extent extent = fullest;
        int textLength = FIRST_TEXT_LENGTH;
        while (true) {
            String document = draft.write(extent, textLength);
            if (document.getBytes(UTF_8).length <= maxBytes) {
                return document;
            }
            if (extent.runs() > 1) {
                extent = extent.withFewerRuns();
            } else if (extent.phaseRows() > 1 || extent.listedRuns() > 1 || textLength > LEAST_TEXT_LENGTH) {
                extent = extent.withFewerRows();
                textLength = Math.max(LEAST_TEXT_LENGTH, textLength / 2);
            } else {
                return document;
            }
        }
    }
}
