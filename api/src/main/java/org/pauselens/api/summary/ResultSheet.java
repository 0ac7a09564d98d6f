package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The result of a command that is neither a report nor a diff. Every built-in format shows it, and keeps its text from
 * becoming markup. Immutable.
 *
 * @since 1.1
 */
public final class ResultSheet {
    private final String title;
    private final String headline;
    private final boolean isGood;
    private final String detail;
    private final Map<String, String> linesToPaste;
    private final List<SectionContent> sections;
    private final List<ScatterPlot> plots;
    private final Map<String, Object> data;

    private ResultSheet(Builder builder) {
        title = builder.title;
        headline = builder.headline;
        isGood = builder.isGood;
        detail = builder.detail;
        linesToPaste = Collections.unmodifiableMap(new LinkedHashMap<>(builder.linesToPaste));
        sections = List.copyOf(builder.sections);
        plots = List.copyOf(builder.plots);
        data = Collections.unmodifiableMap(new LinkedHashMap<>(builder.data));
    }

    /** {@return a builder of a sheet} The arguments are as in the accessors. */
    public static Builder builder(String title, String headline, boolean isGood, String detail) {
        return new Builder(title, headline, isGood, detail);
    }

    /** {@return what it is about} */
    public String title() {
        return title;
    }

    /** {@return the answer, in a few words} */
    public String headline() {
        return headline;
    }

    /** {@return whether the answer is good news} */
    public boolean isGood() {
        return isGood;
    }

    /** {@return a few sentences behind the answer} */
    public String detail() {
        return detail;
    }

    /** {@return lines that must come out whole, such as a command, by their labels} */
    public Map<String, String> linesToPaste() {
        return linesToPaste;
    }

    /** {@return the figures and tables, which no format shortens} */
    public List<SectionContent> sections() {
        return sections;
    }

    /** {@return what a format that can draw shows beside the tables} */
    public List<ScatterPlot> plots() {
        return plots;
    }

    /**
     * {@return the result for programs, which is all that JSON shows} A value is a string, number, boolean or {@link org.pauselens.api.event.Timestamp}, a list or a map
     * of values, or an {@link java.util.Optional} of one, which is null when empty.
     */
    public Map<String, Object> data() {
        return data;
    }

    /** Collects the parts of a {@link ResultSheet}, in order. Not thread-safe. */
    public static final class Builder {
        private final String title;
        private final String headline;
        private final boolean isGood;
        private final String detail;
        private final Map<String, String> linesToPaste = new LinkedHashMap<>();
        private final List<SectionContent> sections = new ArrayList<>();
        private final List<ScatterPlot> plots = new ArrayList<>();
        private final Map<String, Object> data = new LinkedHashMap<>();

        private Builder(String title, String headline, boolean isGood, String detail) {
            this.title = requireNonNull(title, "title");
            this.headline = requireNonNull(headline, "headline");
            this.isGood = isGood;
            this.detail = requireNonNull(detail, "detail");
        }

        /** Adds to {@link ResultSheet#linesToPaste()}. */
        public Builder toPaste(String label, String line) {
            linesToPaste.put(label, requireNonNull(line, "line"));
            return this;
        }

        /** Adds to {@link ResultSheet#sections()}. */
        public Builder section(SectionContent section) {
            sections.add(section);
            return this;
        }

        /** Adds to {@link ResultSheet#plots()}. */
        public Builder plot(ScatterPlot plot) {
            plots.add(plot);
            return this;
        }

        /** Adds to {@link ResultSheet#data()}. */
        public Builder data(String key, Object value) {
            data.put(key, requireNonNull(value, "value"));
            return this;
        }

        /** {@return an immutable copy of what has been added so far} */
        public ResultSheet build() {
            return new ResultSheet(this);
        }
    }
}
