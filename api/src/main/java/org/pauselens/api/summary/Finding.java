package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;

/** Something that a rule found, with its evidence and what to do about it. All text is plain, never markup. */
public final class Finding {
    private final String rule;
    private final Severity severity;
    private final String message;
    private final List<String> evidence;
    private final List<Long> gcIds;
    private final @Nullable Long atStakeNanos;
    private final List<Action> actions;
    private final List<String> flags;
    private final Set<String> explains;
    private final @Nullable String symptomOf;

    private Finding(Builder builder) {
        rule = builder.rule;
        severity = builder.severity;
        message = builder.message;
        evidence = builder.evidence;
        gcIds = builder.gcIds;
        atStakeNanos = builder.atStakeNanos;
        actions = builder.actions;
        flags = builder.flags;
        symptomOf = builder.symptomOf;
        explains = builder.explains;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String rule, Severity severity, String message) {
        return new Builder(rule, severity, message);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(rule, severity, message);
        builder.evidence = evidence;
        builder.gcIds = gcIds;
        builder.atStakeNanos = atStakeNanos;
        builder.actions = actions;
        builder.flags = flags;
        builder.symptomOf = symptomOf;
        builder.explains = explains;
        return builder;
    }

    /** {@return the name of the rule} */
    public String rule() {
        return rule;
    }

    /** {@return how much it matters} */
    public Severity severity() {
        return severity;
    }

    /** {@return what was found, in a sentence or two with the figures} */
    public String message() {
        return message;
    }

    /** {@return further figures that bear it out, a short statement each} */
    public List<String> evidence() {
        return evidence;
    }

    /** {@return the ids of a few collections that show it} */
    public List<Long> gcIds() {
        return gcIds;
    }

    /** {@return the pause or stall time that removing the cause could save at most} */
    public OptionalLong atStakeNanos() {
        return atStakeNanos == null ? OptionalLong.empty() : OptionalLong.of(atStakeNanos);
    }

    /** {@return the {@link #actions()} as sentences} */
    public List<String> advice() {
        return actions.stream().map(Action::sentence).toList();
    }

    /**
     * {@return what to try, best first} The first that changes flags goes into the prescription, unless this finding is a
     * note or a symptom.
     *
     * @since 1.1
     */
    public List<Action> actions() {
        return actions;
    }

    /**
     * {@return the JVM flags that it blames, by name, such as <code>ParallelGCThreads</code>}
     *
     * @since 1.1
     */
    public List<String> flags() {
        return flags;
    }

    /**
     * {@return the rule whose finding explains this one, and under which reports fold it} The host sets this.
     *
     * @since 1.1
     */
    public Optional<String> symptomOf() {
        return Optional.ofNullable(symptomOf);
    }

    /** {@return the rules whose findings are symptoms of this one, and so fold under it} */
    public Set<String> explains() {
        return explains;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finding that
                && rule.equals(that.rule)
                && severity == that.severity
                && message.equals(that.message)
                && evidence.equals(that.evidence)
                && gcIds.equals(that.gcIds)
                && Objects.equals(atStakeNanos, that.atStakeNanos)
                && actions.equals(that.actions)
                && flags.equals(that.flags)
                && Objects.equals(symptomOf, that.symptomOf)
                && explains.equals(that.explains);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule, severity, message, evidence);
    }

    @Override
    public String toString() {
        return severity + " " + rule + ": " + message;
    }

    /** Collects the parts of a {@link Finding}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private String rule;
        private Severity severity;
        private String message;
        private List<String> evidence = List.of();
        private List<Long> gcIds = List.of();
        private @Nullable Long atStakeNanos;
        private List<Action> actions = List.of();
        private List<String> flags = List.of();
        private @Nullable String symptomOf;
        private Set<String> explains = Set.of();

        private Builder(String rule, Severity severity, String message) {
            this.rule = requireNonNull(rule, "rule");
            this.severity = requireNonNull(severity, "severity");
            this.message = requireNonNull(message, "message");
        }

        /** Sets {@link Finding#rule()}. */
        public Builder rule(String value) {
            rule = requireNonNull(value, "rule");
            return this;
        }

        /** Sets {@link Finding#severity()}. */
        public Builder severity(Severity value) {
            severity = requireNonNull(value, "severity");
            return this;
        }

        /** Sets {@link Finding#message()}. */
        public Builder message(String value) {
            message = requireNonNull(value, "message");
            return this;
        }

        /** Sets {@link Finding#evidence()}. */
        public Builder evidence(List<String> value) {
            evidence = List.copyOf(value);
            return this;
        }

        /** Sets {@link Finding#gcIds()}. */
        public Builder gcIds(List<Long> value) {
            gcIds = List.copyOf(value);
            return this;
        }

        /** Sets {@link Finding#atStakeNanos()}. */
        public Builder atStakeNanos(long value) {
            atStakeNanos = value;
            return this;
        }

        /** Sets {@link Finding#actions()} to sentences that change no flags. */
        public Builder advice(List<String> value) {
            return actions(value.stream().map(Action::of).toList());
        }

        /**
         * Sets {@link Finding#actions()}.
         *
         * @since 1.1
         */
        public Builder actions(List<Action> value) {
            actions = List.copyOf(value);
            return this;
        }

        /**
         * Sets {@link Finding#flags()}.
         *
         * @since 1.1
         */
        public Builder flags(List<String> value) {
            flags = List.copyOf(value);
            return this;
        }

        /**
         * Sets {@link Finding#symptomOf()}.
         *
         * @since 1.1
         */
        public Builder symptomOf(String value) {
            symptomOf = requireNonNull(value, "symptomOf");
            return this;
        }

        /** Sets {@link Finding#explains()}. */
        public Builder explains(Set<String> value) {
            explains = value.isEmpty() ? Set.of() : Collections.unmodifiableSet(new LinkedHashSet<>(value));
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Finding build() {
            return new Finding(this);
        }
    }
}
