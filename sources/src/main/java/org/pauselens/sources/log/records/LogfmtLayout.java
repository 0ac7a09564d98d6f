package org.pauselens.sources.log.records;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.sources.log.lines.LogLimits;

/** Rows of {@code key=value} and {@code key="a value"}. A word without a key is a field without a name. */
final class LogfmtLayout implements RowLayout {
    @Override
    public List<ExportField> split(String row) {
        List<ExportField> fields = new ArrayList<>();
        boolean hasKeys = false;
        for (int i = 0; i < row.length() && fields.size() < LogLimits.RECORD_FIELDS; i++) {
            int start = i;
            while (i < row.length() && row.charAt(i) > ' ' && row.charAt(i) != '=') {
                i++;
            }
            String word = row.substring(start, i);
            if (row.startsWith("=", i)) {
                boolean isQuoted = row.startsWith("=\"", i);
                int valueStart = i + (isQuoted ? 2 : 1);
                i = endOfValue(row, valueStart, isQuoted);
                String value = row.substring(valueStart, i);
                fields.add(new ExportField(word, isQuoted ? Escapes.resolve(value) : value));
                hasKeys = true;
            } else if (!word.isEmpty()) {
                fields.add(new ExportField(String.valueOf(fields.size()), word));
            }
        }
        return hasKeys ? fields : List.of();
    }

    @Override
    public boolean isCutShort(String row) {
        int quote = row.lastIndexOf("=\"");
        return quote >= 0 && endOfValue(row, quote + 2, true) == row.length();
    }

    /** The index of the blank or quote that ends a value. */
    private static int endOfValue(String row, int start, boolean isQuoted) {
        int i = start;
        while (i < row.length() && (isQuoted ? row.charAt(i) != '"' : row.charAt(i) > ' ')) {
            i += isQuoted && row.charAt(i) == '\\' ? 2 : 1;
        }
        return Math.min(i, row.length());
    }
}
