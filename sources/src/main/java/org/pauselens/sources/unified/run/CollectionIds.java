package org.pauselens.sources.unified.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.GapFinder;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.syntax.MessageTitle;
import org.pauselens.sources.unified.syntax.TitleMeaning;

/** Follows a run's GC ids for a {@link GapFinder}, knowing when a JVM uses one without logging it at once. */
public final class CollectionIds {
    /** These begin or end a collection of ZGC's that no later one can overtake. */
    private static final Token[] YOUNGEST_CYCLES = {
        Token.of("Minor Collection"), Token.of("Garbage Collection"), Token.of("y: ")
    };

    private final GapFinder gaps;
    private final RunFacts facts;
    private final UnifiedClock clock;
    private long highestId = -1;
    private boolean logsOpenings;

    /** Whether G1 has started a concurrent cycle whose id has not been seen. A pause may overtake it, or a filter drop it. */
    private boolean cycleIdIsDue;

    CollectionIds(GapFinder gaps, RunFacts facts, UnifiedClock clock) {
        this.gaps = gaps;
        this.facts = facts;
        this.clock = clock;
    }

    /** Takes a line with an id that neither opens nor closes a pause. The cursor stays. */
    public void sawLine(ByteCursor cursor, Line line, long id) {
        if (id > highestId || gaps.hasLostLines()) {
            saw(line, id, clock.now(), !logsOpenings);
            if (cursor.startsWithAny(YOUNGEST_CYCLES)) {
                gaps.startCounting();
            }
        }
        if (id == highestId) {
            clock.noteCollection();
        }
    }

    /** Takes a line that opens a pause, or closes one that took so long. */
    public void sawPause(Line line, long id, MessageTitle title, long durationNanos) {
        boolean opens = durationNanos == ByteCursor.NONE;
        logsOpenings |= opens;
        saw(
                line,
                id,
                opens ? clock.now() : clock.startOf(durationNanos),
                title.name().equals(Names.Kind.FULL));
        if (TitleMeaning.takesNewId(title)) {
            gaps.startCounting();
        }
        String kind = TitleMeaning.kind(title);
        if (!kind.equals(Names.Kind.REMARK) && !kind.equals(Names.Kind.CLEANUP)) {
            gaps.collectionEnded(id, clock.now());
        }
        cycleIdIsDue |= !opens && kind.equals(Names.Kind.YOUNG_CONCURRENT_START);
        clock.noteCollection();
    }

    /** Learns of a concurrent phase under an id. */
    public void sawConcurrent(long id) {
        cycleIdIsDue &= id != highestId;
    }

    /** @param mayBeInsideYoung whether it may be of a full pause, inside a young one that has not been logged yet */
    private void saw(Line line, long id, @Nullable Timestamp start, boolean mayBeInsideYoung) {
        boolean mayNest = !facts.collectorIs(Names.Collector.G1)
                && !facts.collectorIs(Names.Collector.PARALLEL)
                && !facts.collectorIs(Names.Collector.ZGC)
                && !facts.collectorIs(Names.Collector.SHENANDOAH);
        boolean mayOvertake = cycleIdIsDue || facts.collectorIs(Names.Collector.CMS);
        gaps.sawCollection(line, id, start, (mayBeInsideYoung && mayNest ? 1 : 0) + (mayOvertake ? 1 : 0));
        cycleIdIsDue &= id <= highestId + 1;
        highestId = Math.max(highestId, id);
    }
}
