package org.pauselens.reports.page;

/** Makes text from the input safe to show in a terminal or on a page. */
public final class SafeText {
    private static final String CUT = "...";

    private SafeText() {}

    /** The text, with each character that would steer a terminal or reorder a line spelt out as an escape. */
    public static String visible(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (isUnsafe(text, i)) {
                appendEscape(shown, text.charAt(i));
            } else {
                shown.append(text.charAt(i));
            }
        }
        return shown.toString();
    }

    /** Whether the character is a control, a line break, a change of direction or half a surrogate pair. */
    public static boolean isUnsafe(String text, int index) {
        char c = text.charAt(index);
        if (c < 0xa0) {
            return Character.isISOControl(c);
        }
        if (Character.isSurrogate(c)) {
            int pairStart = Character.isHighSurrogate(c) ? index : index - 1;
            return pairStart < 0 || !Character.isSupplementaryCodePoint(text.codePointAt(pairStart));
        }
        return c == 0x200e || c == 0x200f || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    public static void appendEscape(StringBuilder out, char c) {
        out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
    }

    /** The text with its middle cut out if it is too long; both ends of a path or a name tell it from others. */
    public static String shortened(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        int head = (maxLength - CUT.length()) / 3;
        int tail = maxLength - CUT.length() - head;
        return text.substring(0, head) + CUT + text.substring(text.length() - tail);
    }
}
