package org.pauselens.sources.log.records;

import java.util.HexFormat;

/** Reads the quoted strings of JSON, whose escapes logfmt shares. */
final class Escapes {
    private static final int HEX_DIGITS = 4;

    private Escapes() {}

    /** The text that stands between the quotes, with each escape replaced by its meaning. */
    static String resolve(String quoted) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int i = quoted.indexOf('\\'); i >= 0 && i + 1 < quoted.length(); i = quoted.indexOf('\\', from)) {
            text.append(quoted, from, i);
            char letter = quoted.charAt(i + 1);
            from = i + 2;
            String digits = letter == 'u' ? quoted.substring(from, Math.min(quoted.length(), from + HEX_DIGITS)) : "";
            if (digits.length() == HEX_DIGITS && digits.chars().allMatch(HexFormat::isHexDigit)) {
                text.append((char) HexFormat.fromHexDigits(digits));
                from += HEX_DIGITS;
            } else {
                int named = "nrtbf".indexOf(letter);
                text.append(named < 0 ? letter : "\n\r\t\b\f".charAt(named));
            }
        }
        return from == 0 ? quoted : text.append(quoted, from, quoted.length()).toString();
    }
}
