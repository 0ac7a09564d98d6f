package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One stop-the-world collection pause, with the duration that the JVM gave for it. A pause inside another is part of
 * the outer one.
 */
public final class Pause implements Event {
    private final String kind;
    private final boolean isYoung;
    private final boolean isFull;
    private final long durationNanos;
    private final long id;
    private final @Nullable Timestamp start;
    private final @Nullable String cause;
    private final Set<String> marks;
    private final @Nullable Occupancy heap;
    private final Spaces spaces;
    private final @Nullable CpuTimes cpu;
    private final int workers;
    private final PhaseTable phases;
    private final @Nullable Ages ages;

    private Pause(Builder builder) {
        kind = builder.kind;
        isYoung = kind.startsWith(Names.Kind.YOUNG);
        isFull = !isYoung && kind.startsWith(Names.Kind.FULL);
        durationNanos = builder.durationNanos;
        id = builder.id;
        start = builder.start;
        cause = builder.cause;
        marks = builder.marks;
        heap = builder.heap;
        spaces = builder.spaces;
        cpu = builder.cpu;
        workers = builder.workers;
        phases = builder.phases;
        ages = builder.ages;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String kind, long durationNanos) {
        return new Builder(kind, durationNanos);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(kind, durationNanos);
        builder.id = id;
        builder.start = start;
        builder.cause = cause;
        builder.marks = marks;
        builder.heap = heap;
        builder.spaces = spaces;
        builder.cpu = cpu;
        builder.workers = workers;
        builder.phases = phases;
        builder.ages = ages;
        return builder;
    }

    /** {@return what sort of pause it was} See {@link Names.Kind}. */
    public String kind() {
        return kind;
    }

    /** {@return how long the program was stopped} */
    public long durationNanos() {
        return durationNanos;
    }

    /** {@return the JVM's number for the collection} The pauses of one concurrent cycle share it. */
    public OptionalLong id() {
        return Values.optional(id);
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return why the JVM collected, such as <code>Allocation Failure</code>} */
    public Optional<String> cause() {
        return Optional.ofNullable(cause);
    }

    /** {@return what was unusual about it} See {@link Names.Mark}. */
    public Set<String> marks() {
        return marks;
    }

    /** {@return the whole heap, before and after} */
    public Optional<Occupancy> heap() {
        return Optional.ofNullable(heap);
    }

    /** {@return generations and other spaces, before and after} See {@link Names.Space}. */
    public Map<String, Occupancy> spaces() {
        return spaces;
    }

    /** {@return the processor time used} */
    public Optional<CpuTimes> cpu() {
        return Optional.ofNullable(cpu);
    }

    /** {@return how many workers it used; the most, if that varied} */
    public OptionalInt workers() {
        return Values.optionalInt(workers);
    }

    /** {@return the top-level phases; none if the input has no such detail} */
    public List<Phase> phases() {
        return phases.phases();
    }

    /** {@return the same phases as a table, which is quicker to search} */
    public PhaseTable phaseTable() {
        return phases;
    }

    /** {@return the age table and tenuring threshold logged with it} */
    public Optional<Ages> ages() {
        return Optional.ofNullable(ages);
    }

    /** {@return whether it is a young collection of a copying collector, G1's mixed ones included} */
    public boolean isYoung() {
        return isYoung;
    }

    /** {@return whether it collected the whole heap} */
    public boolean isFull() {
        return isFull;
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onPause(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pause that
                && kind.equals(that.kind)
                && durationNanos == that.durationNanos
                && id == that.id
                && Objects.equals(start, that.start)
                && Objects.equals(cause, that.cause)
                && marks.equals(that.marks)
                && Objects.equals(heap, that.heap)
                && spaces.equals(that.spaces)
                && Objects.equals(cpu, that.cpu)
                && workers == that.workers
                && phases().equals(that.phases())
                && Objects.equals(ages, that.ages);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, durationNanos, id, start);
    }

    @Override
    public String toString() {
        return (id == Values.ABSENT ? "" : "GC(" + id + ") ") + "Pause " + kind
                + (cause == null ? "" : " (" + cause + ")") + " " + durationNanos / 1e6 + "ms";
    }

    /** Collects the parts of a {@link Pause}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private String kind;
        private long durationNanos;
        private long id = Values.ABSENT;
        private @Nullable Timestamp start;
        private @Nullable String cause;
        private Set<String> marks = Set.of();
        private @Nullable Occupancy heap;
        private Spaces spaces = Spaces.NONE;
        private @Nullable CpuTimes cpu;
        private int workers = Values.ABSENT_INT;
        private PhaseTable phases = PhaseTable.EMPTY;
        private @Nullable Ages ages;

        private Builder(String kind, long durationNanos) {
            this.kind = requireNonNull(kind, "kind");
            this.durationNanos = Values.notNegative("durationNanos", durationNanos);
        }

        /** Sets {@link Pause#kind()}. */
        public Builder kind(String value) {
            kind = requireNonNull(value, "kind");
            return this;
        }

        /** Sets {@link Pause#durationNanos()}. */
        public Builder durationNanos(long value) {
            durationNanos = Values.notNegative("durationNanos", value);
            return this;
        }

        /** Sets {@link Pause#id()}. */
        public Builder id(long value) {
            id = Values.notNegative("id", value);
            return this;
        }

        /** Sets {@link Pause#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link Pause#cause()}. */
        public Builder cause(String value) {
            cause = requireNonNull(value, "cause");
            return this;
        }

        /** Sets {@link Pause#marks()}. */
        public Builder marks(Set<String> value) {
            marks = value.isEmpty() ? Set.of() : Collections.unmodifiableSet(new LinkedHashSet<>(value));
            return this;
        }

        /** Sets {@link Pause#heap()}. */
        public Builder heap(Occupancy value) {
            heap = requireNonNull(value, "heap");
            return this;
        }

        /** Sets {@link Pause#spaces()}, in place of all that were given before. */
        public Builder spaces(Map<String, Occupancy> value) {
            spaces = Spaces.copyOf(value);
            return this;
        }

        /** Adds to {@link Pause#spaces()}, in place of any space of that name. */
        public Builder space(String name, Occupancy value) {
            spaces = spaces.with(requireNonNull(name, "name"), requireNonNull(value, "space"));
            return this;
        }

        /** Sets {@link Pause#cpu()}. */
        public Builder cpu(CpuTimes value) {
            cpu = requireNonNull(value, "cpu");
            return this;
        }

        /** Sets {@link Pause#workers()}. */
        public Builder workers(int value) {
            workers = Values.notNegativeInt("workers", value);
            return this;
        }

        /** Sets {@link Pause#phases()}. */
        public Builder phases(List<Phase> value) {
            return phaseTable(PhaseTable.of(value));
        }

        /** Sets {@link Pause#phaseTable()}, and with it {@link Pause#phases()}. */
        public Builder phaseTable(PhaseTable value) {
            phases = requireNonNull(value, "phaseTable");
            return this;
        }

        /** Sets {@link Pause#ages()}. */
        public Builder ages(Ages value) {
            ages = requireNonNull(value, "ages");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Pause build() {
            return new Pause(this);
        }
    }
}
