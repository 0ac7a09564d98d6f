package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What is known about one JVM's life. A restart inside a file starts a new run; the rotated files of one JVM are one. */
public final class Run {
    private final String name;
    private final @Nullable String format;
    private final @Nullable String vm;
    private final @Nullable String collector;
    private final @Nullable Boolean generational;
    private final @Nullable String jdkVersion;
    private final int jdkFeature;
    private final @Nullable Timestamp first;
    private final @Nullable Timestamp last;
    private final boolean pausesLogged;
    private final long minHeapBytes;
    private final long initialHeapBytes;
    private final long maxHeapBytes;
    private final long regionBytes;
    private final int totalCpus;
    private final int availableCpus;
    private final int parallelWorkers;
    private final int concurrentWorkers;
    private final @Nullable Boolean compressedOops;
    private final Map<String, String> flags;
    private final @Nullable List<String> arguments;
    private final long memoryBytes;

    private Run(Builder builder) {
        name = builder.name;
        format = builder.format;
        vm = builder.vm;
        collector = builder.collector;
        generational = builder.generational;
        jdkVersion = builder.jdkVersion;
        jdkFeature = builder.jdkFeature;
        first = builder.first;
        last = builder.last;
        pausesLogged = builder.pausesLogged;
        minHeapBytes = builder.minHeapBytes;
        initialHeapBytes = builder.initialHeapBytes;
        maxHeapBytes = builder.maxHeapBytes;
        regionBytes = builder.regionBytes;
        totalCpus = builder.totalCpus;
        availableCpus = builder.availableCpus;
        parallelWorkers = builder.parallelWorkers;
        concurrentWorkers = builder.concurrentWorkers;
        compressedOops = builder.compressedOops;
        flags = builder.flags;
        arguments = builder.arguments;
        memoryBytes = builder.memoryBytes;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(name);
        builder.format = format;
        builder.vm = vm;
        builder.collector = collector;
        builder.generational = generational;
        builder.jdkVersion = jdkVersion;
        builder.jdkFeature = jdkFeature;
        builder.first = first;
        builder.last = last;
        builder.pausesLogged = pausesLogged;
        builder.minHeapBytes = minHeapBytes;
        builder.initialHeapBytes = initialHeapBytes;
        builder.maxHeapBytes = maxHeapBytes;
        builder.regionBytes = regionBytes;
        builder.totalCpus = totalCpus;
        builder.availableCpus = availableCpus;
        builder.parallelWorkers = parallelWorkers;
        builder.concurrentWorkers = concurrentWorkers;
        builder.compressedOops = compressedOops;
        builder.flags = flags;
        builder.arguments = arguments;
        builder.memoryBytes = memoryBytes;
        return builder;
    }

    /** {@return what to call it: usually the input, as the user named it} */
    public String name() {
        return name;
    }

    /** {@return what it was read from} See {@link Names.Format}. */
    public Optional<String> format() {
        return Optional.ofNullable(format);
    }

    /**
     * {@return the kind of VM that ran} See {@link Names.Vm}. Unless it is set, it is HotSpot for that VM's formats and
     * absent for any other.
     *
     * @since 1.1
     */
    public Optional<String> vm() {
        boolean isImplied = vm == null
                && (Names.Format.UNIFIED.equals(format)
                        || Names.Format.LEGACY.equals(format)
                        || Names.Format.JFR.equals(format));
        return Optional.ofNullable(isImplied ? Names.Vm.HOTSPOT : vm);
    }

    /**
     * {@return whether the VM is known to be HotSpot} Only then may HotSpot's options and tools be advised.
     *
     * @since 1.1
     */
    public boolean isHotSpot() {
        return vm().orElse("").equals(Names.Vm.HOTSPOT);
    }

    /** {@return the collector, stated by the input or evident from it} See {@link Names.Collector}. */
    public Optional<String> collector() {
        return Optional.ofNullable(collector);
    }

    /** {@return whether ZGC or Shenandoah ran in generational mode} */
    public Optional<Boolean> generational() {
        return Optional.ofNullable(generational);
    }

    /** {@return the JVM's version string} */
    public Optional<String> jdkVersion() {
        return Optional.ofNullable(jdkVersion);
    }

    /** {@return the JDK's feature release: 8 for 1.8.0, 17 for 17.0.15} */
    public OptionalInt jdkFeature() {
        return Values.optionalInt(jdkFeature);
    }

    /** {@return the first moment that the input covers} */
    public Optional<Timestamp> first() {
        return Optional.ofNullable(first);
    }

    /** {@return the last moment that the input covers; known at the end of the run} */
    public Optional<Timestamp> last() {
        return Optional.ofNullable(last);
    }

    /**
     * {@return whether the input would show a pause if there was one} It is true unless set; plain {@code -Xlog:gc}
     * under ZGC shows none.
     */
    public boolean pausesLogged() {
        return pausesLogged;
    }

    /** {@return the least size of the heap} */
    public OptionalLong minHeapBytes() {
        return Values.optional(minHeapBytes);
    }

    /** {@return the size of the heap at the start} */
    public OptionalLong initialHeapBytes() {
        return Values.optional(initialHeapBytes);
    }

    /** {@return the greatest size that the heap may have} */
    public OptionalLong maxHeapBytes() {
        return Values.optional(maxHeapBytes);
    }

    /** {@return the size of a heap region} */
    public OptionalLong regionBytes() {
        return Values.optional(regionBytes);
    }

    /** {@return the machine's processors} */
    public OptionalInt totalCpus() {
        return Values.optionalInt(totalCpus);
    }

    /** {@return the processors that the JVM may use} */
    public OptionalInt availableCpus() {
        return Values.optionalInt(availableCpus);
    }

    /** {@return the most workers that a pause may use} */
    public OptionalInt parallelWorkers() {
        return Values.optionalInt(parallelWorkers);
    }

    /** {@return the most workers that concurrent work may use} */
    public OptionalInt concurrentWorkers() {
        return Values.optionalInt(concurrentWorkers);
    }

    /** {@return whether references are 32 bits wide} */
    public Optional<Boolean> compressedOops() {
        return Optional.ofNullable(compressedOops);
    }

    /**
     * {@return the <code>-XX</code> flags that the input names, without that prefix} A switch is {@code true} or
     * {@code false}. Free text, such as a command or a path, is {@link Secrets#WITHHELD}.
     */
    public Map<String, String> flags() {
        return flags;
    }

    /**
     * {@return the arguments that the user gave the JVM, in order; absent if the input does not say} Only those that set
     * flags or open a debugging port are kept, without any {@linkplain Secrets secrets}.
     *
     * @since 1.1
     */
    public Optional<List<String>> arguments() {
        return Optional.ofNullable(arguments);
    }

    /**
     * {@return the memory that the process may use: its container's limit, else the machine's}
     *
     * @since 1.1
     */
    public OptionalLong memoryBytes() {
        return Values.optional(memoryBytes);
    }

    /**
     * {@return the JVM's own pause goal, <code>MaxGCPauseMillis</code>, if the input names one}
     *
     * @since 1.1
     */
    public OptionalLong pauseGoalNanos() {
        String millis = flags.getOrDefault("MaxGCPauseMillis", "");
        // A collector without a goal sets the flag to the greatest value of its type, which has ten digits or more.
        long nanos = millis.matches("\\d{1,9}") ? Long.parseLong(millis) * 1_000_000 : 0;
        return nanos > 0 ? OptionalLong.of(nanos) : OptionalLong.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Run that
                && name.equals(that.name)
                && Objects.equals(format, that.format)
                && vm().equals(that.vm())
                && Objects.equals(collector, that.collector)
                && Objects.equals(generational, that.generational)
                && Objects.equals(jdkVersion, that.jdkVersion)
                && jdkFeature == that.jdkFeature
                && Objects.equals(first, that.first)
                && Objects.equals(last, that.last)
                && pausesLogged == that.pausesLogged
                && hasSettingsOf(that);
    }

    private boolean hasSettingsOf(Run that) {
        return minHeapBytes == that.minHeapBytes
                && initialHeapBytes == that.initialHeapBytes
                && maxHeapBytes == that.maxHeapBytes
                && regionBytes == that.regionBytes
                && totalCpus == that.totalCpus
                && availableCpus == that.availableCpus
                && parallelWorkers == that.parallelWorkers
                && concurrentWorkers == that.concurrentWorkers
                && Objects.equals(compressedOops, that.compressedOops)
                && flags.equals(that.flags)
                && Objects.equals(arguments, that.arguments)
                && memoryBytes == that.memoryBytes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, format, collector, generational);
    }

    @Override
    public String toString() {
        return name + (collector == null ? "" : " (" + collector + ")");
    }

    /** Collects the parts of a {@link Run}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private String name;
        private @Nullable String format;
        private @Nullable String vm;
        private @Nullable String collector;
        private @Nullable Boolean generational;
        private @Nullable String jdkVersion;
        private int jdkFeature = Values.ABSENT_INT;
        private @Nullable Timestamp first;
        private @Nullable Timestamp last;
        private boolean pausesLogged = true;
        private long minHeapBytes = Values.ABSENT;
        private long initialHeapBytes = Values.ABSENT;
        private long maxHeapBytes = Values.ABSENT;
        private long regionBytes = Values.ABSENT;
        private int totalCpus = Values.ABSENT_INT;
        private int availableCpus = Values.ABSENT_INT;
        private int parallelWorkers = Values.ABSENT_INT;
        private int concurrentWorkers = Values.ABSENT_INT;
        private @Nullable Boolean compressedOops;
        private Map<String, String> flags = Map.of();
        private @Nullable List<String> arguments;
        private long memoryBytes = Values.ABSENT;

        private Builder(String name) {
            this.name = requireNonNull(name, "name");
        }

        /** Sets {@link Run#name()}. */
        public Builder name(String value) {
            name = requireNonNull(value, "name");
            return this;
        }

        /** Sets {@link Run#format()}. */
        public Builder format(String value) {
            format = requireNonNull(value, "format");
            return this;
        }

        /**
         * Sets {@link Run#vm()}.
         *
         * @since 1.1
         */
        public Builder vm(String value) {
            vm = requireNonNull(value, "vm");
            return this;
        }

        /** Sets {@link Run#collector()}. */
        public Builder collector(String value) {
            collector = requireNonNull(value, "collector");
            return this;
        }

        /** Sets {@link Run#generational()}. */
        public Builder generational(boolean value) {
            generational = value;
            return this;
        }

        /** Sets {@link Run#jdkVersion()}. */
        public Builder jdkVersion(String value) {
            jdkVersion = requireNonNull(value, "jdkVersion");
            return this;
        }

        /** Sets {@link Run#jdkFeature()}. */
        public Builder jdkFeature(int value) {
            jdkFeature = Values.notNegativeInt("jdkFeature", value);
            return this;
        }

        /** Sets {@link Run#first()}. */
        public Builder first(Timestamp value) {
            first = requireNonNull(value, "first");
            return this;
        }

        /** Sets {@link Run#last()}. */
        public Builder last(Timestamp value) {
            last = requireNonNull(value, "last");
            return this;
        }

        /** Sets {@link Run#pausesLogged()}. */
        public Builder pausesLogged(boolean value) {
            pausesLogged = value;
            return this;
        }

        /** Sets {@link Run#minHeapBytes()}. */
        public Builder minHeapBytes(long value) {
            minHeapBytes = Values.notNegative("minHeapBytes", value);
            return this;
        }

        /** Sets {@link Run#initialHeapBytes()}. */
        public Builder initialHeapBytes(long value) {
            initialHeapBytes = Values.notNegative("initialHeapBytes", value);
            return this;
        }

        /** Sets {@link Run#maxHeapBytes()}. */
        public Builder maxHeapBytes(long value) {
            maxHeapBytes = Values.notNegative("maxHeapBytes", value);
            return this;
        }

        /** Sets {@link Run#regionBytes()}. */
        public Builder regionBytes(long value) {
            regionBytes = Values.notNegative("regionBytes", value);
            return this;
        }

        /** Sets {@link Run#totalCpus()}. */
        public Builder totalCpus(int value) {
            totalCpus = Values.notNegativeInt("totalCpus", value);
            return this;
        }

        /** Sets {@link Run#availableCpus()}. */
        public Builder availableCpus(int value) {
            availableCpus = Values.notNegativeInt("availableCpus", value);
            return this;
        }

        /** Sets {@link Run#parallelWorkers()}. */
        public Builder parallelWorkers(int value) {
            parallelWorkers = Values.notNegativeInt("parallelWorkers", value);
            return this;
        }

        /** Sets {@link Run#concurrentWorkers()}. */
        public Builder concurrentWorkers(int value) {
            concurrentWorkers = Values.notNegativeInt("concurrentWorkers", value);
            return this;
        }

        /** Sets {@link Run#compressedOops()}. */
        public Builder compressedOops(boolean value) {
            compressedOops = value;
            return this;
        }

        /** Sets {@link Run#flags()}. */
        public Builder flags(Map<String, String> value) {
            flags = value.isEmpty() ? Map.of() : Collections.unmodifiableMap(Secrets.withheldFrom(value));
            return this;
        }

        /**
         * Sets {@link Run#arguments()}.
         *
         * @since 1.1
         */
        public Builder arguments(List<String> value) {
            arguments = Secrets.withheldFrom(value);
            return this;
        }

        /**
         * Sets {@link Run#memoryBytes()}.
         *
         * @since 1.1
         */
        public Builder memoryBytes(long value) {
            memoryBytes = Values.notNegative("memoryBytes", value);
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Run build() {
            return new Run(this);
        }
    }
}
