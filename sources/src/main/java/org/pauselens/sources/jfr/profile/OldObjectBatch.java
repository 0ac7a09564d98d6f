package org.pauselens.sources.jfr.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Timestamp;

/**
 * The old objects of a recording's latest dump. Each dump repeats those that still live.
 *
 * <p>The JDK's default settings record them without stacks. But an allocation that is sampled as an old object is often an
 * allocation sample too, which has the stack: the one of the same thread and class, at the same moment.
 */
final class OldObjectBatch {
    private static final int MOST_OBJECTS = 4_096;
    private static final int MOST_HOLDERS = 24;
    private static final int MOST_STEPS = 256;
    private static final int MOST_OFFERS = 200_000;
    private static final int MOST_OFFERED_STACKS = 10_000;
    private static final long SAME_DUMP_NANOS = 500_000_000;

    /** A wider window brings in sites that keep nothing. */
    private static final long SAME_ALLOCATION_NANOS = 20_000;

    private static final String CLASS_NAME = "Class Name: ";

    private record Made(long atNanos, long threadId, String className, CallStack stack) {}

    private record Kept(Made made, List<String> holders) {}

    private final StackCache stacks;
    private final NavigableMap<Long, Kept> byAllocationNanos = new TreeMap<>();
    private final List<Made> offers = new ArrayList<>();
    private final Map<List<StackTraceElement>, CallStack> offeredStacks = new HashMap<>();
    private long dumpNanos = Long.MIN_VALUE / 2;
    private long offerCount;
    private int offersPerKept = 1;

    OldObjectBatch(StackCache stacks) {
        this.stacks = stacks;
    }

    /** Remembers a sample's stack down to its site. In a long recording, ever fewer are kept. */
    void offerStack(SampledObject sample, @Nullable RecordedThread thread) {
        if (thread == null
                || offerCount++ % offersPerKept != 0
                || sample.stack().frames().isEmpty()) {
            return;
        }
        List<StackTraceElement> frames =
                sample.stack().frames().subList(0, sample.stack().insideSite().size() + 1);
        CallStack stack = offeredStacks.get(frames);
        if (stack == null && offeredStacks.size() < MOST_OFFERED_STACKS) {
            stack = CallStack.of(frames);
            offeredStacks.put(stack.frames(), stack);
        }
        if (stack != null) {
            offers.add(new Made(sample.atNanos(), thread.getId(), sample.className(), stack));
        }
        if (offers.size() == MOST_OFFERS) {
            for (int i = 0; i < MOST_OFFERS / 2; i++) {
                offers.set(i, offers.get(2 * i));
            }
            offers.subList(MOST_OFFERS / 2, MOST_OFFERS).clear();
            offersPerKept *= 2;
        }
    }

    void add(RecordedEvent event, long originEpochNanos) {
        long atNanos = SampledObject.nanos(event.getStartTime(), originEpochNanos);
        RecordedObject object = event.getValue("object");
        if (atNanos > dumpNanos + SAME_DUMP_NANOS) {
            byAllocationNanos.clear();
            dumpNanos = atNanos;
        }
        if (object == null || atNanos < dumpNanos - SAME_DUMP_NANOS || byAllocationNanos.size() == MOST_OBJECTS) {
            return;
        }
        RecordedThread thread = event.getThread();
        Made made = new Made(
                SampledObject.nanos(event.getInstant("allocationTime"), originEpochNanos),
                thread == null ? -1 : thread.getId(),
                stacks.nameOf(object.getClass("type")),
                stacks.of(event.getStackTrace()));
        byAllocationNanos.put(made.atNanos, new Kept(made, holders(object)));
    }

    /** Follows the references toward the root, as far as a static field. */
    private List<String> holders(RecordedObject object) {
        Set<String> holders = new LinkedHashSet<>();
        RecordedObject reference = object.getValue("referrer");
        for (int step = 0; reference != null && step < MOST_STEPS; step++) {
            RecordedObject holder = reference.getValue("object");
            RecordedObject field = reference.getValue("field");
            if (holder == null) {
                break;
            }
            // Other descriptions quote the program's data, such as a thread's name.
            String description = StackCache.bounded(holder.getString("description"));
            boolean isStatic = description.startsWith(CLASS_NAME);
            String owner =
                    isStatic ? description.substring(CLASS_NAME.length()) : stacks.nameOf(holder.getClass("type"));
            if (field != null && (holders.size() < MOST_HOLDERS || isStatic)) {
                holders.add(owner + "." + StackCache.bounded(field.getString("name")));
            }
            reference = isStatic ? null : holder.getValue("referrer");
        }
        return List.copyOf(holders);
    }

    void release(LongFunction<Timestamp> clock, Consumer<ProfileEvent> output) {
        if (!byAllocationNanos.isEmpty()) {
            offers.forEach(this::lendStack);
        }
        byAllocationNanos.forEach((atNanos, kept) ->
                output.accept(OldObject.of(clock.apply(atNanos), kept.made.stack, kept.made.className, kept.holders)));
    }

    private void lendStack(Made offer) {
        byAllocationNanos
                .subMap(offer.atNanos - SAME_ALLOCATION_NANOS, offer.atNanos + SAME_ALLOCATION_NANOS)
                .replaceAll((atNanos, kept) -> kept.made.stack.frames().isEmpty()
                                && kept.made.threadId == offer.threadId
                                && kept.made.className.equals(offer.className)
                        ? new Kept(offer, kept.holders)
                        : kept);
    }
}
