package org.pauselens.sources.jfr.profile;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Timestamp;

/**
 * Adds up the samples of one stack and class in each quarter of a second, so that millions of them make few events.
 *
 * <p>A recording may have throttled samples, or an event for each buffer that a thread takes and each object that it
 * allocates outside one. Either kind adds up to all allocation, so only one counts, and that is the buffers if they are there.
 */
final class SampleGroups {
    private static final long SLOT_NANOS = 250_000_000;

    /** No smaller object can be humongous. */
    private static final long LARGE_BYTES = 512 << 10;

    private enum Origin {
        THROTTLED,
        NEW_BUFFER,
        OUTSIDE_BUFFER
    }

    private record GroupKey(Origin origin, long slot, CallStack stack, String className, long sizeClass) {
        /** Written out, as the generated methods are slow for a key that each of millions of samples makes. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof GroupKey that
                    && slot == that.slot
                    && sizeClass == that.sizeClass
                    && origin == that.origin
                    && stack.equals(that.stack)
                    && className.equals(that.className);
        }

        @Override
        public int hashCode() {
            return (stack.hashCode() * 31 + className.hashCode()) * 31
                    + (int) (slot * 3 + sizeClass + origin.hashCode());
        }
    }

    private static final class Group {
        long firstNanos = Long.MAX_VALUE;
        long count;
        long bytes;
        long leastBytes = Long.MAX_VALUE;
        long mostBytes;
    }

    private final Map<GroupKey, Group> groups = new LinkedHashMap<>();
    private boolean hasBuffers;

    /** One that may be of a humongous array stays by itself, as its exact time tells whether it set off a pause. */
    void addWeighed(SampledObject sample) {
        boolean mayBeLarge = sample.bytes() > LARGE_BYTES && sample.className().endsWith("[]");
        add(Origin.THROTTLED, sample, sample.bytes(), mayBeLarge ? sample.atNanos() : 0);
    }

    void addBuffer(SampledObject sample, long objectBytes) {
        hasBuffers = true;
        add(Origin.NEW_BUFFER, sample, Math.max(0, objectBytes), sizeClass(objectBytes));
    }

    void addUnbuffered(SampledObject sample) {
        add(Origin.OUTSIDE_BUFFER, sample, sample.bytes(), sizeClass(sample.bytes()));
    }

    private static long sizeClass(long objectBytes) {
        return objectBytes > LARGE_BYTES ? Long.highestOneBit(objectBytes - 1) : 0;
    }

    private void add(Origin origin, SampledObject sample, long objectBytes, long sizeClass) {
        GroupKey key =
                new GroupKey(origin, sample.atNanos() / SLOT_NANOS, sample.stack(), sample.className(), sizeClass);
        Group group = groups.computeIfAbsent(key, unused -> new Group());
        group.firstNanos = Math.min(group.firstNanos, sample.atNanos());
        group.count++;
        group.bytes += sample.bytes();
        group.leastBytes = Math.min(group.leastBytes, objectBytes);
        group.mostBytes = Math.max(group.mostBytes, objectBytes);
    }

    int size() {
        return groups.size();
    }

    void release(LongFunction<Timestamp> clock, Consumer<ProfileEvent> output) {
        groups.forEach((key, group) -> {
            Timestamp time = clock.apply(group.firstNanos);
            if (key.origin != Origin.THROTTLED) {
                // Alone, the objects outside buffers tell their sizes, but are no sample of all allocation.
                long bytes = hasBuffers ? group.bytes : 0;
                output.accept(
                        AllocationSample.measured(time, key.stack, key.className, group.count, bytes, group.mostBytes));
            } else if (!hasBuffers) {
                output.accept(AllocationSample.weighed(
                        time, key.stack, key.className, group.count, group.bytes, group.leastBytes));
            }
        });
        groups.clear();
    }
}
