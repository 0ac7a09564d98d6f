package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A kind of detail that an input lacks, and how to get it next time. */
public final class MissingDetail {
    private final String description;
    private final String option;
    private final List<String> rules;

    private MissingDetail(String description, String option, List<String> rules) {
        this.description = requireNonNull(description, "description");
        this.option = requireNonNull(option, "option");
        this.rules = List.copyOf(rules);
    }

    /** {@return a missing detail, such as "age tables", with the JVM option that adds it} See {@link LogDetail}. */
    public static MissingDetail of(String description, String option) {
        return new MissingDetail(description, option, List.of());
    }

    /** {@return this detail with the rules that cannot tell without it} The host calls this. */
    public MissingDetail withRules(List<String> names) {
        return new MissingDetail(description, option, names);
    }

    /** {@return what is missing} */
    public String description() {
        return description;
    }

    /** {@return the JVM option that adds it} */
    public String option() {
        return option;
    }

    /** {@return the rules that cannot tell without it} */
    public List<String> rules() {
        return rules;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MissingDetail that
                && description.equals(that.description)
                && option.equals(that.option)
                && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(description, option, rules);
    }

    @Override
    public String toString() {
        return description + ": " + option;
    }
}
