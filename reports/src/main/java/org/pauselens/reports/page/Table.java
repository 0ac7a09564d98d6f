package org.pauselens.reports.page;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;

/** Rows of text under headings. A column in which every cell is absent is not shown. */
public final class Table {
    /** What a column holds, which decides how it is set. */
    public enum Type {
        TEXT,
        /** A run's name, which a narrow page leaves whole: any part of it may tell it from the others. */
        NAME,
        /** What a user types, such as a JVM option, which is left whole too. */
        CODE,
        NUMBER,
        /** The number that the row's bar and colour show. */
        GAUGE;

        public boolean isNumber() {
            return this == NUMBER || this == GAUGE;
        }
    }

    /** A column, with its place among a row's cells. */
    public record Column(int index, String heading, Type type) {}

    private final List<Column> columns = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    /** A stretch of a run's time. */
    public record Stretch(Timestamp start, long durationNanos) {}

    private final Set<String> dispensable = new HashSet<>();
    private boolean isSortable;

    /** Names columns that a narrow screen can do without. */
    public Table dispensable(String... headings) {
        dispensable.addAll(List.of(headings));
        return this;
    }

    public boolean isDispensable(Column column) {
        return dispensable.contains(column.heading());
    }

    /** Lets the reader order its rows, on a page that can do that. */
    public Table sortable() {
        isSortable = true;
        return this;
    }

    public boolean isSortable() {
        return isSortable;
    }

    public Table with(Type type, String... headings) {
        for (String heading : headings) {
            columns.add(new Column(columns.size(), heading, type));
        }
        return this;
    }

    public Table text(String... headings) {
        return with(Type.TEXT, headings);
    }

    public Table numbers(String... headings) {
        return with(Type.NUMBER, headings);
    }

    public Table gauge(String heading) {
        return with(Type.GAUGE, heading);
    }

    /** Adds a row. Cells that are not given are empty. */
    public Row add(String... cells) {
        Row row = new Row(List.of(cells));
        rows.add(row);
        return row;
    }

    /** The rows that are not folded. */
    public List<Row> rows() {
        return rows.stream().filter(row -> !row.isFolded).toList();
    }

    public List<Row> rowsAndFolded() {
        return rows;
    }

    public List<Column> shownColumns() {
        return columnsOf(rows());
    }

    /** The columns in which those rows have values. */
    public List<Column> columnsOf(List<Row> some) {
        return columns.stream().filter(column -> hasValues(column, some)).toList();
    }

    private static boolean hasValues(Column column, List<Row> rows) {
        return rows.stream()
                .map(row -> row.cell(column))
                .anyMatch(cell -> !cell.isEmpty() && !cell.equals(CellText.ABSENT));
    }

    /** One line of a table. */
    public static final class Row {
        private final List<String> cells;
        private int depth;
        private double bar;
        private Tone tone = Tone.PLAIN;
        private boolean isFolded;
        private boolean standsForFolded;
        private double[] sortKeys = {};
        private @Nullable RunLink link;
        private @Nullable Stretch stretch;

        private Row(List<String> cells) {
            this.cells = cells;
        }

        public String cell(Column column) {
            return column.index() < cells.size() ? cells.get(column.index()) : "";
        }

        /** Sets how far its first cell is indented, as a node of a tree. */
        public Row depth(int levels) {
            depth = levels;
            return this;
        }

        public int depth() {
            return depth;
        }

        /** Sets the length of its bar, from 0 to 1. */
        public Row bar(double fraction) {
            bar = fraction > 0 ? Math.min(1, fraction) : 0;
            return this;
        }

        public double bar() {
            return bar;
        }

        public Row tone(Tone value) {
            tone = value;
            return this;
        }

        public Tone tone() {
            return tone;
        }

        /** A folded row is left out, unless the page can open it. */
        public Row foldedIf(boolean value) {
            isFolded = value;
            return this;
        }

        public boolean isFolded() {
            return isFolded;
        }

        /** Makes it the muted row that counts the folded ones. */
        public Row standIn() {
            standsForFolded = true;
            return tone(Tone.MUTED);
        }

        public boolean standsForFolded() {
            return standsForFolded;
        }

        /** Gives each cell the number that it is sorted by, or NaN for its text. */
        public Row sortKeys(double... keys) {
            sortKeys = keys;
            return this;
        }

        public OptionalDouble sortKey(Column column) {
            return column.index() < sortKeys.length && !Double.isNaN(sortKeys[column.index()])
                    ? OptionalDouble.of(sortKeys[column.index()])
                    : OptionalDouble.empty();
        }

        public Row leadsTo(RunLink run) {
            link = run;
            return this;
        }

        public Optional<RunLink> link() {
            return Optional.ofNullable(link);
        }

        /** Says which time the row is about, so that it can lead to the timeline. */
        public Row covers(Timestamp start, long durationNanos) {
            stretch = new Stretch(start, durationNanos);
            return this;
        }

        public Optional<Stretch> stretch() {
            return Optional.ofNullable(stretch);
        }
    }
}
