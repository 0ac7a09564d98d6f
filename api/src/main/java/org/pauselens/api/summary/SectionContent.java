package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link org.pauselens.api.spi.Section} shows of one run: figures, then tables, trees and series. Immutable.
 *
 * @since 1.1
 */
public final class SectionContent {
    /** The most figures that a section can have. */
    public static final int MAX_FIGURES = 50;

    /** The most tables that a section can have, and the most trees and series. */
    public static final int MAX_TABLES = 10;

    private final String title;
    private final Map<String, SectionValue> figures;
    private final List<SectionTable> tables;
    private final List<SectionTree> trees;
    private final List<SectionSeries> series;

    private SectionContent(Builder builder) {
        title = builder.title;
        figures = Collections.unmodifiableMap(new LinkedHashMap<>(builder.figures));
        tables = List.copyOf(builder.tables);
        trees = List.copyOf(builder.trees);
        series = List.copyOf(builder.series);
    }

    /** {@return a builder of a section with that heading} */
    public static Builder builder(String title) {
        return new Builder(SectionValue.bounded(title));
    }

    /** {@return the section's heading} */
    public String title() {
        return title;
    }

    /** {@return the figures by their labels, in the order in which they were added} */
    public Map<String, SectionValue> figures() {
        return figures;
    }

    /** {@return the tables} */
    public List<SectionTable> tables() {
        return tables;
    }

    /** {@return the trees} */
    public List<SectionTree> trees() {
        return trees;
    }

    /** {@return the series over time} */
    public List<SectionSeries> series() {
        return series;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionContent that
                && title.equals(that.title)
                && figures.equals(that.figures)
                && tables.equals(that.tables)
                && trees.equals(that.trees)
                && series.equals(that.series);
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, figures, tables, series);
    }

    @Override
    public String toString() {
        return title + " " + figures + " " + tables + " " + series;
    }

    /** Collects the parts of a {@link SectionContent}. One too many is an {@link IllegalStateException}. Not thread-safe. */
    public static final class Builder {
        private final String title;
        private final Map<String, SectionValue> figures = new LinkedHashMap<>();
        private final List<SectionTable> tables = new ArrayList<>();
        private final List<SectionTree> trees = new ArrayList<>();
        private final List<SectionSeries> series = new ArrayList<>();

        private Builder(String title) {
            this.title = title;
        }

        /** {@return this builder, with a figure that replaces any of the same label} */
        public Builder figure(String label, SectionValue value) {
            String shown = SectionValue.bounded(label);
            requireRoom(figures.containsKey(shown) ? 0 : figures.size(), MAX_FIGURES, "figures");
            figures.put(shown, requireNonNull(value, "value"));
            return this;
        }

        /** {@return this builder, with one more table} */
        public Builder table(SectionTable table) {
            requireRoom(tables.size(), MAX_TABLES, "tables");
            tables.add(requireNonNull(table, "table"));
            return this;
        }

        /** {@return this builder, with one more tree} */
        public Builder tree(SectionTree tree) {
            requireRoom(trees.size(), MAX_TABLES, "trees");
            trees.add(requireNonNull(tree, "tree"));
            return this;
        }

        /** {@return this builder, with one more series} */
        public Builder series(SectionSeries one) {
            requireRoom(series.size(), MAX_TABLES, "series");
            series.add(requireNonNull(one, "series"));
            return this;
        }

        private void requireRoom(int count, int most, String what) {
            if (count == most) {
                throw new IllegalStateException("section '" + title + "' has more than " + most + " " + what);
            }
        }

        /** {@return an immutable copy of what has been added so far} */
        public SectionContent build() {
            return new SectionContent(this);
        }
    }
}
