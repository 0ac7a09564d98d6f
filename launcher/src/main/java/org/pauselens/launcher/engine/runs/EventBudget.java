package org.pauselens.launcher.engine.runs;

import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Summary;
import org.pauselens.summary.events.PackedEvents;

/** Bounds the single events that the runs of a report keep together, by thinning the longest runs first. */
final class EventBudget {
    /** About 10 MB. */
    private static final long MOST_ENTRIES = 320_000;

    private static final int LEAST_PER_TRACK = 128;

    private int mostPerTrack = 1 << 17;
    private long entries;

    /** Takes account of the last of the runs, which is new. */
    void admitLast(List<Map<SequenceProvider, RunSummary>> runs) {
        entries += thin(runs.get(runs.size() - 1));
        while (entries > MOST_ENTRIES && runs.size() > 1 && mostPerTrack > LEAST_PER_TRACK) {
            mostPerTrack /= 2;
            entries = runs.stream().mapToLong(this::thin).sum();
        }
    }

    /** Returns how many entries are left. */
    private int thin(Map<SequenceProvider, RunSummary> run) {
        run.replaceAll((sequence, summary) -> Summary.of(summary).withEventsThinnedTo(mostPerTrack));
        return run.values().stream()
                .flatMap(summary -> Summary.of(summary).packedEvents().stream())
                .mapToInt(PackedEvents::size)
                .max()
                .orElse(0);
    }
}
