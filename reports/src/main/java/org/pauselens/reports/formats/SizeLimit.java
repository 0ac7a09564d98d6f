package org.pauselens.reports.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.pauselens.reports.page.PageLimits;

/** Writes a document again with less in it until it fits: first fewer runs in full, then fewer rows and shorter text. */
public final class SizeLimit {
    private static final int FIRST_TEXT_LENGTH = 2_000;
    private static final int LEAST_TEXT_LENGTH = 60;

    /** Writes one attempt at a document. */
    @FunctionalInterface
    public interface Renderer {
        /** No piece of text in it may be longer than the given length. */
        String write(PageLimits limits, int maxTextLength);
    }

    private SizeLimit() {}

    /** The fullest document that takes at most so many bytes as UTF-8, or the smallest one if none fits. */
    public static String fit(int maxBytes, PageLimits fullest, Renderer renderer) {
        PageLimits limits = fullest;
        int textLength = FIRST_TEXT_LENGTH;
        while (true) {
            String document = renderer.write(limits, textLength);
            if (document.getBytes(UTF_8).length <= maxBytes) {
                return document;
            }
            if (limits.runs() > 1) {
                limits = limits.withFewerRuns();
            } else if (limits.phaseRows() > 1 || limits.listedRuns() > 1 || textLength > LEAST_TEXT_LENGTH) {
                limits = limits.withFewerRows();
                textLength = Math.max(LEAST_TEXT_LENGTH, textLength / 2);
            } else {
                return document;
            }
        }
    }
}
