package org.pauselens.reports.formats.text;

import org.pauselens.reports.page.Tone;

/** Colours text that is already harmless, or leaves it alone. */
record AnsiColours(boolean colour) {
    String bold(String text) {
        return paint("1", text);
    }

    String tone(Tone tone, String text) {
        if (!colour) {
            return text;
        }
        return switch (tone) {
            case PLAIN -> text;
            case MUTED -> paint("2", text);
            case GOOD -> paint("32", text);
            case NOTE -> paint("36", text);
            case WARNING -> paint("33", text);
            case CRITICAL -> paint("31", text);
        };
    }

    private String paint(String code, String text) {
        return colour && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
