package org.pauselens.reports.formats.markdown;

import java.util.regex.Pattern;
import org.pauselens.reports.page.SafeText;

/** Keeps text from being read as Markdown, as HTML, or as one of GitHub's links, mentions and emoji. */
final class Markdown {
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*_\\[\\]<>|&#~$]" // Anywhere.
                    + "|^[-+=](?![0-9A-Za-z])|(?<=^[0-9]{1,9})[.)](?= |$)"); // At the start of a block.

    /** GitHub finds these after it has undone escapes, so an empty comment has to break them up. */
    private static final Pattern SHORTCUT =
            Pattern.compile("@|#(?=[0-9])|:(?=//)|www(?=\\.)|:(?=[a-z0-9\\\\_+-]+:)(?![0-9]{2}:[0-9])");

    private Markdown() {}

    static String text(String plain) {
        String escaped = MARKUP.matcher(SafeText.visible(plain).strip()).replaceAll("\\\\$0");
        return SHORTCUT.matcher(escaped).replaceAll("$0<!-- -->");
    }

    /** A code span for a table's cell, or escaped text if it holds what would end the span or the cell. */
    static String code(String plain) {
        return plain.isBlank() || plain.contains("`") || plain.contains("|")
                ? text(plain)
                : "`" + SafeText.visible(plain) + "`";
    }
}
