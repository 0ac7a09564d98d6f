package org.pauselens.sources.text;

import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Timestamp;

/**
 * Finds the stretches that a run's log lacks, and reports each as a {@link Gap} with a warning. A JVM numbers its
 * collections, so a skipped id shows one; so does a reader that knows of lost lines. A gap reaches from the last
 * collection before it to the first after it.
 */
public final class GapFinder {
    private final RunOutput output;
    private final Consumer<Gap> gaps;
    private long highestId = -1;
    private boolean isCounting;

    /** Whether the latest collection came straight after a gap. */
    private boolean isIsolated;

    private @Nullable Timestamp lastCollection;

    /** Where lines are known to be lost, until the next collection shows how many. */
    private @Nullable String lostWhere;

    private @Nullable Timestamp lostSince;

    /** Takes where to warn, and where to send gaps so that they keep their place among the events. */
    public GapFinder(RunOutput output, Consumer<Gap> gaps) {
        this.output = output;
        this.gaps = gaps;
    }

    /** Learns that the JVM has just started. The next id may be 1, as in a recording that missed the first collection. */
    public void jvmStarted(@Nullable Timestamp time) {
        isCounting = true;
        lastCollection = time;
    }

    /** Learns that the latest id is the JVM's latest too, and not that of a concurrent cycle which began long ago. */
    public void startCounting() {
        isCounting = true;
    }

    /** Learns that the log begins late after all. */
    public void stopCounting() {
        isCounting = false;
    }

    /** Whether the next collection ends a gap, whatever its id. */
    public boolean hasLostLines() {
        return lostWhere != null;
    }

    /** Learns that lines were lost after the given time. */
    public void linesLost(String where, @Nullable Timestamp since) {
        if (lostWhere == null) {
            lostWhere = where;
            lostSince = since;
        }
    }

    /**
     * Takes a line about a collection.
     *
     * @param id its GC id, or -1
     * @param start when what it tells of began
     * @param unloggedIds how many ids may rightly have been skipped just before it
     */
    public void sawCollection(Line line, long id, @Nullable Timestamp start, int unloggedIds) {
        // A log that was converted from an excerpt has its header at the time of its first pause.
        boolean followsHeader =
                highestId < 0 && start != null && lastCollection != null && start.nanos() <= lastCollection.nanos();
        long missing =
                isCounting && !followsHeader && id - unloggedIds > Math.max(0, highestId) + 1 ? id - highestId - 1 : 0;
        String where = lostWhere;
        lostWhere = null;
        if (missing > 0) {
            // Where hardly any two collections follow each other, the log was filtered, and its time is all there.
            report(lastCollection, isIsolated ? lastCollection : start, missing, where == null ? before(line) : where);
        } else if (where != null) {
            report(lostSince, start, 0, where);
        }
        if (id > highestId || where != null) {
            isIsolated = missing > 0 && where == null;
            lastCollection = start;
        }
        highestId = Math.max(highestId, id);
    }

    /** Learns that a collection with that id has lasted until then. */
    public void collectionEnded(long id, @Nullable Timestamp end) {
        if (id >= highestId - 1 && end != null) { // A young pause ends after the full one inside it.
            lastCollection = end;
        }
    }

    /** Reports lost lines that no collection has followed. */
    public void end(@Nullable Timestamp last) {
        if (lostWhere != null) {
            report(lostSince, last, 0, lostWhere);
            lostWhere = null;
        }
    }

    private String before(Line line) {
        return "before line " + line.number() + (output.isNamed(line.inputName()) ? "" : " of " + line.inputName());
    }

    private void report(@Nullable Timestamp start, @Nullable Timestamp end, long missingCollections, String where) {
        Gap.Builder gap = Gap.builder();
        String extent = "part of the log is";
        if (start != null && end != null) {
            long nanos = Math.max(0, end.nanos() - start.nanos());
            gap.start(start).durationNanos(nanos);
            extent = nanos == 0 ? extent : BigDecimal.valueOf(nanos / 1_000_000, 3) + " s of the log are";
        }
        String count = "";
        if (missingCollections > 0) {
            gap.missingCollections(missingCollections);
            count = " (" + missingCollections + (missingCollections == 1 ? " collection)" : " collections)");
        }
        output.warn("gap: " + extent + " missing " + where + count);
        gaps.accept(gap.build());
    }
}
