package org.pauselens.sources.log.records;

import java.util.ArrayList;
import java.util.List;

/**
 * Rows with the same kind of text after every message.
 *
 * @param glued the text that follows the message with no blank between
 * @param words how many blank-separated words follow that
 */
record SuffixLayout(String glued, int words) implements RowLayout {
    @Override
    public List<ExportField> split(String row) {
        List<ExportField> fields = new ArrayList<>();
        String message = row.stripTrailing();
        for (int word = words; word > 0; word--) {
            int blank = Math.max(message.lastIndexOf(' '), message.lastIndexOf('\t'));
            if (blank < 0) {
                return List.of();
            }
            String text = message.substring(blank + 1);
            int equals = text.indexOf('=');
            fields.add(new ExportField(
                    equals > 0 ? text.substring(0, equals) : String.valueOf(word), text.substring(equals + 1)));
            message = message.substring(0, blank).stripTrailing();
        }
        fields.add(
                0,
                new ExportField(
                        "0",
                        message.endsWith(glued) ? message.substring(0, message.length() - glued.length()) : message));
        return fields;
    }
}
