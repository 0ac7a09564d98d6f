package org.pauselens.openj9.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Timestamp;
import org.pauselens.openj9.xml.Tag;

/** Follows the cycles that last from one pause to another, and the timed parts of their work. */
final class ConcurrentCycles {
    private static final int MOST_OPEN = 8;

    private record OpenCycle(long pauseLine, @Nullable Timestamp start, String type, String cause) {}

    private final Map<Long, OpenCycle> open = new LinkedHashMap<>();
    private final Consumer<Event> events;
    private String kickoffReason = "";
    private @Nullable Timestamp partStart;
    private @Nullable Tag partEnd;

    ConcurrentCycles(Consumer<Event> events) {
        this.events = events;
    }

    void kickoff(Tag tag) {
        kickoffReason = tag.text("reason");
    }

    /** Takes the line and the start of the pause in which a cycle begins. */
    void start(Tag tag, long pauseLine, @Nullable Timestamp pauseStart) {
        if (open.size() == MOST_OPEN) { // An aborted cycle may never end under its id.
            open.remove(open.keySet().iterator().next());
        }
        boolean isGlobal = tag.text("type").equals("global");
        open.put(
                tag.number("id"),
                new OpenCycle(pauseLine, pauseStart, tag.text("type"), isGlobal ? kickoffReason : ""));
        kickoffReason = isGlobal ? "" : kickoffReason;
    }

    /** Takes the line and the start of the pause in which a cycle ends. */
    void end(Tag tag, long pauseLine, @Nullable Timestamp pauseStart) {
        long id = tag.number("contextid");
        OpenCycle cycle = open.remove(id);
        if (cycle == null || cycle.pauseLine == pauseLine || id < 0) {
            return;
        }
        boolean isScavenge = cycle.type.equals("scavenge");
        ConcurrentPhase.Builder phase = ConcurrentPhase.builder(
                        isScavenge ? "Concurrent Scavenge" : "Concurrent Mark Cycle")
                .id(id)
                .isCycle(true)
                .youngOnly(isScavenge);
        if (cycle.start != null && pauseStart != null) {
            long intoPauseNanos = tag.wallNanos() - pauseStart.epochNanos().orElseThrow();
            phase.start(cycle.start)
                    .durationNanos(pauseStart.nanos() - cycle.start.nanos() + withinAnHour(intoPauseNanos));
        }
        events.accept((cycle.cause.isEmpty() ? phase : phase.cause(cycle.cause)).build());
    }

    /** A difference of dates that is out of this range comes from a clock that was set. */
    private static long withinAnHour(long nanos) {
        return nanos < 0 || nanos >= 3_600_000_000_000L ? 0 : nanos;
    }

    /** Concurrent work starts in a pause or as one ends. */
    void startPart(Tag tag, @Nullable Timestamp pauseStart) {
        partStart = pauseStart == null
                ? null
                : pauseStart.plusNanos(
                        withinAnHour(tag.wallNanos() - pauseStart.epochNanos().orElseThrow()));
    }

    void enterPartEnd(Tag tag) {
        partEnd = tag.form() == Tag.Form.OPENING ? tag : null;
    }

    void leavePartEnd() {
        partEnd = null;
    }

    /** Whether the tags are those of concurrent work, even if they stand inside a pause. */
    boolean isInPartEnd() {
        return partEnd != null;
    }

    void readOperation(Tag operation) {
        long nanos = operation.nanos("timems");
        if (partEnd == null || nanos < 0) {
            return;
        }
        String type = partEnd.text("type");
        ConcurrentPhase.Builder phase = ConcurrentPhase.builder(
                        "Concurrent " + (type.isEmpty() ? operation.text("type") : type))
                .durationNanos(nanos);
        if (partEnd.number("contextid") > 0) {
            phase.id(partEnd.number("contextid"));
        }
        events.accept((partStart == null ? phase : phase.start(partStart)).build());
        partStart = null;
    }
}
