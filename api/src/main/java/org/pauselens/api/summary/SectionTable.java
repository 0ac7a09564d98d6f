package org.pauselens.api.summary;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table in a {@link SectionContent}. Immutable.
 *
 * @since 1.1
 */
public final class SectionTable {
    /** The most columns that a table can have. */
    public static final int MAX_COLUMNS = 12;

    /** Further rows are only counted, so add the most important first. */
    public static final int MAX_ROWS = 200;

    private final String title;
    private final List<String> columns;
    private final List<List<SectionValue>> rows;
    private final long omittedRows;
    private final long samples;

    private SectionTable(Builder builder) {
        title = builder.title;
        columns = builder.columns;
        rows = List.copyOf(builder.rows);
        omittedRows = builder.omittedRows;
        samples = builder.samples;
    }

    /**
     * {@return a builder of a table with those headings}
     *
     * @throws IllegalArgumentException if there are none, or more than {@link #MAX_COLUMNS}
     */
    public static Builder builder(String title, String... columns) {
        if (columns.length == 0 || columns.length > MAX_COLUMNS) {
            throw new IllegalArgumentException("a table has 1 to " + MAX_COLUMNS + " columns, not " + columns.length);
        }
        return new Builder(
                SectionValue.bounded(title),
                Stream.of(columns).map(SectionValue::bounded).toList());
    }

    /** {@return what the table shows} */
    public String title() {
        return title;
    }

    /** {@return the columns' headings} */
    public List<String> columns() {
        return columns;
    }

    /** {@return the rows, each with a value for every column} */
    public List<List<SectionValue>> rows() {
        return rows;
    }

    /** {@return how many more rows there were} */
    public long omittedRows() {
        return omittedRows;
    }

    /** {@return how many samples its shares rest on, if it is {@linkplain Builder#sharesOf a table of shares}} */
    public OptionalLong samples() {
        return samples > 0 ? OptionalLong.of(samples) : OptionalLong.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionTable that
                && title.equals(that.title)
                && columns.equals(that.columns)
                && rows.equals(that.rows)
                && omittedRows == that.omittedRows
                && samples == that.samples;
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, columns, rows, omittedRows);
    }

    @Override
    public String toString() {
        return title + " " + columns + " " + rows;
    }

    /** Collects the rows of a {@link SectionTable}, in bounded memory. Not thread-safe. */
    public static final class Builder {
        private final String title;
        private final List<String> columns;
        private final List<List<SectionValue>> rows = new ArrayList<>();
        private long omittedRows;
        private long samples;

        private Builder(String title, List<String> columns) {
            this.title = title;
            this.columns = columns;
        }

        /**
         * {@return this builder, with one more row}
         *
         * @throws IllegalArgumentException unless there is a value for each column
         */
        public Builder row(SectionValue... values) {
            if (values.length != columns.size()) {
                throw new IllegalArgumentException("table '" + title + "' has " + columns.size()
                        + " columns, and a row " + values.length + " values");
            }
            if (rows.size() == MAX_ROWS) {
                return omitted(1);
            }
            rows.add(List.of(values));
            return this;
        }

        /** {@return this builder, having counted so many rows that are left out} */
        public Builder omitted(long moreRows) {
            omittedRows += Math.max(0, moreRows);
            return this;
        }

        /**
         * {@return this builder, as that of a table whose first column has names and whose second has their shares of a
         * whole} A diff names the rows whose share grew by more than so many independent samples differ by chance.
         */
        public Builder sharesOf(long independentSamples) {
            samples = independentSamples;
            return this;
        }

        /** {@return an immutable copy of what has been added so far} */
        public SectionTable build() {
            return new SectionTable(this);
        }
    }
}
