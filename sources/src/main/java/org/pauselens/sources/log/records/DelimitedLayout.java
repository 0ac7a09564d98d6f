package org.pauselens.sources.log.records;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.sources.log.lines.LogLimits;

/**
 * CSV, TSV and their like, quoted as in RFC 4180. Where a tool has quoted nothing, separators in the message make more
 * columns than there should be, and those are the message's.
 *
 * @param columnsBefore how many columns stand before the message
 * @param columnsAfter how many stand after it
 * @param names the header's words; empty if there is no header
 * @param quotes whether fields are known to be quoted where they need it
 */
record DelimitedLayout(char separator, int columnsBefore, int columnsAfter, List<String> names, boolean quotes)
        implements RowLayout {
    /** A field, with its place in the row. It ends after its closing quote, or at -1 if that is missing. */
    record Cell(String value, int start, int end, boolean isQuoted) {}

    static List<Cell> cells(String row, char separator) {
        List<Cell> cells = new ArrayList<>();
        for (int start = 0; start <= row.length(); ) {
            Cell cell = cellAt(row, start, separator);
            cells.add(cell);
            start = cell.end < 0 ? row.length() + 1 : cell.end + 1;
        }
        return cells;
    }

    private static Cell cellAt(String row, int start, char separator) {
        int open = row.startsWith(" \"", start) ? start + 1 : start;
        if (row.startsWith("\"", open)) {
            int close = row.indexOf('"', open + 1);
            while (close >= 0 && row.startsWith("\"\"", close)) {
                close = row.indexOf('"', close + 2);
            }
            if (close < 0 || close + 1 == row.length() || row.charAt(close + 1) == separator) {
                String value = row.substring(open + 1, close < 0 ? row.length() : close);
                return new Cell(value.replace("\"\"", "\""), start, close < 0 ? -1 : close + 1, true);
            }
        }
        int next = row.indexOf(separator, start);
        int end = next < 0 ? row.length() : next;
        return new Cell(row.substring(start, end), start, end, false);
    }

    @Override
    public boolean isHeader(List<ExportField> row) {
        return !names.isEmpty() && row.stream().allMatch(field -> field.name().equals(field.value()));
    }

    @Override
    public boolean isOpen(String line) {
        if (!quotes) {
            return false;
        }
        List<Cell> cells = cells(line, separator);
        return cells.get(cells.size() - 1).end < 0;
    }

    @Override
    public boolean isCutShort(String row) {
        return isOpen(row) || cells(row, separator).size() <= columnsBefore + columnsAfter;
    }

    @Override
    public List<ExportField> split(String row) {
        List<Cell> cells = cells(row, separator);
        if (cells.size() <= columnsBefore) {
            return List.of();
        }
        Cell message = cells.get(columnsBefore);
        int after = message.isQuoted ? columnsBefore + 1 : Math.max(columnsBefore + 1, cells.size() - columnsAfter);
        List<ExportField> fields = new ArrayList<>();
        for (Cell cell : cells.subList(0, columnsBefore)) {
            add(fields, cell.value);
        }
        add(fields, message.isQuoted ? message.value : row.substring(message.start, endBefore(after, cells, row)));
        for (Cell cell : cells.subList(after, Math.min(cells.size(), after + LogLimits.RECORD_FIELDS))) {
            add(fields, cell.value);
        }
        return fields;
    }

    private static int endBefore(int column, List<Cell> cells, String row) {
        return column < cells.size() ? cells.get(column).start - 1 : row.length();
    }

    private void add(List<ExportField> fields, String value) {
        int column = fields.size();
        fields.add(new ExportField(column < names.size() ? names.get(column) : String.valueOf(column), value));
    }
}
