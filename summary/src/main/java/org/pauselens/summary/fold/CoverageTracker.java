package org.pauselens.summary.fold;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.summary.Omissions;

/** Follows what one run's input covers: the time from its first moment to its last, less its gaps, and what it lacks. */
final class CoverageTracker {
    private static final int MAX_REASONS = 10;

    private final List<String> reasons = new ArrayList<>();
    private long firstNanos = Long.MAX_VALUE;
    private long lastNanos = Long.MIN_VALUE;
    private long gaps;
    private long gapNanos;
    private long missingCollections;
    private boolean hasUncountedGap;

    /** A gap that does not state its length lasts from the event before it to the event after it. */
    private boolean inOpenGap;

    private boolean beginsWithOpenGap;

    /** Widens the time covered to hold an event, and returns its end. */
    OptionalLong cover(Event event, long durationNanos) {
        Timestamp start = event.start().orElse(null);
        if (start == null) {
            return OptionalLong.empty();
        }
        if (inOpenGap && hasTimes()) {
            gapNanos += Math.max(0, start.nanos() - lastNanos);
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

    OptionalLong elapsedNanos(Run run) {
        long first = run.first().isPresent() && !beginsWithOpenGap
                ? Math.min(firstNanos, run.first().get().nanos())
                : firstNanos;
        long last = run.last().isPresent() && !inOpenGap
                ? Math.max(lastNanos, run.last().get().nanos())
                : lastNanos;
        return first > last ? OptionalLong.empty() : OptionalLong.of(Math.max(0, last - first - gapNanos));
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
