package org.pauselens.reports.formats.html;

import org.pauselens.api.spi.Amounts;
import org.pauselens.reports.page.SafeText;

/** Markup being written. Only {@link #text} takes what comes from the input. */
final class Html {
    private final StringBuilder out = new StringBuilder();
    private final int maxTextLength;

    Html(int maxTextLength) {
        this.maxTextLength = maxTextLength;
    }

    Html raw(String markup) {
        out.append(markup);
        return this;
    }

    /** Writes text, in an element or in an attribute between double quotes. */
    Html text(String plain) {
        String shown = shortened(plain);
        for (int i = 0; i < shown.length(); i++) {
            char c = shown.charAt(i);
            switch (c) {
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> out.append(c);
            }
        }
        return this;
    }

    String shortened(String plain) {
        return SafeText.visible(SafeText.shortened(plain, maxTextLength));
    }

    Html open(String tag, String classes) {
        return raw("<" + tag + (classes.isEmpty() ? "" : " class=\"" + classes + "\"") + ">");
    }

    /** Writes an element that holds only text, unless the text is empty. */
    Html element(String tag, String classes, String plain) {
        return plain.isEmpty() ? this : open(tag, classes).text(plain).raw("</" + tag + ">");
    }

    /** A fraction as a CSS length. */
    static String percent(double fraction) {
        return Amounts.fixed(100 * fraction, 2) + "%";
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
