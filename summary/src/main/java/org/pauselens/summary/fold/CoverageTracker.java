package org.pauselens.summary.fold;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.summary.Omissions;

/** Follows what one run's input covers: the time from its first moment to its last, less its gaps, and what it lacks. */
final class CoverageTracker {
    private static final int MAX_REASONS = 10;

    private final List<String> reasons = new ArrayList<>();
    private final ObjLongConsumer<Timestamp> placedGaps;
    private @Nullable Timestamp firstEvent;
    private long firstNanos = Long.MAX_VALUE;
    private long lastNanos = Long.MIN_VALUE;
    private long gaps;
    private long gapNanos;
    private long missingCollections;
    private boolean hasUncountedGap;

    /** A gap that does not state its length lasts from the event before it to the event after it. */
    private boolean inOpenGap;

    private boolean beginsWithOpenGap;

    /** The consumer gets the start and the length of each gap, once those are known. */
    CoverageTracker(ObjLongConsumer<Timestamp> placedGaps) {
        this.placedGaps = placedGaps;
    }

    /** Widens the time covered to hold an event, and returns its end. */
    OptionalLong cover(Event event, long durationNanos) {
        Timestamp start = event.start().orElse(null);
        if (start == null) {
            return OptionalLong.empty();
        }
        if (inOpenGap && hasTimes() && start.nanos() > lastNanos) {
            gapNanos += start.nanos() - lastNanos;
            placedGaps.accept(start.plusNanos(lastNanos - start.nanos()), start.nanos() - lastNanos);
        }
        if (start.nanos() < firstNanos) {
            firstEvent = start;
        }
        inOpenGap = false;
        firstNanos = Math.min(firstNanos, start.nanos());
        lastNanos = Math.max(lastNanos, start.nanos() + durationNanos);
        return OptionalLong.of(start.nanos() + durationNanos);
    }

    void add(Gap gap) {
        gaps++;
        missingCollections += gap.missingCollections().orElse(0);
        hasUncountedGap |= gap.missingCollections().isEmpty();
        cover(gap, gap.durationNanos().orElse(0));
        gapNanos += gap.durationNanos().orElse(0);
        gap.start().ifPresent(start -> gap.durationNanos().ifPresent(nanos -> placedGaps.accept(start, nanos)));
        inOpenGap = gap.durationNanos().isEmpty();
        beginsWithOpenGap |= inOpenGap && !hasTimes();
    }

    void addReason(String reason) {
        if (reasons.size() < MAX_REASONS) {
            reasons.add(reason);
        }
    }

    private boolean hasTimes() {
        return firstNanos <= lastNanos;
    }

    Optional<Timestamp> first(Run run) {
        return run.first()
                .filter(stated -> !beginsWithOpenGap && stated.nanos() <= firstNanos)
                .or(() -> Optional.ofNullable(firstEvent));
    }

    /** From the first moment to the last, gaps included. */
    OptionalLong spanNanos(Run run) {
        long first = first(run).map(Timestamp::nanos).orElse(Long.MAX_VALUE);
        long last = run.last().isPresent() && !inOpenGap
                ? Math.max(lastNanos, run.last().get().nanos())
                : lastNanos;
        return first > last ? OptionalLong.empty() : OptionalLong.of(last - first);
    }

    OptionalLong elapsedNanos(Run run) {
        OptionalLong span = spanNanos(run);
        return span.isEmpty() ? span : OptionalLong.of(Math.max(0, span.getAsLong() - gapNanos));
    }

    Omissions omissions(Run run) {
        List<String> all = new ArrayList<>();
        if (gaps > 0) {
            all.add(run.name() + ": " + describeGaps());
        }
        for (String reason : reasons) {
            all.add(reason.startsWith(run.name()) ? reason : run.name() + ": " + reason);
        }
        boolean counted = !hasUncountedGap && reasons.isEmpty();
        return new Omissions(counted ? OptionalLong.of(missingCollections) : OptionalLong.empty(), all);
    }

    private String describeGaps() {
        String what = missingCollections == 0
                ? "part of the run is"
                : (hasUncountedGap ? "at least " : "")
                        + missingCollections
                        + (missingCollections == 1 ? " collection is" : " collections are");
        return what + " missing in " + (gaps == 1 ? "a gap" : gaps + " gaps")
                + (gapNanos == 0 ? "" : " of " + BigDecimal.valueOf(gapNanos / 1_000_000, 3) + " s");
    }
}
