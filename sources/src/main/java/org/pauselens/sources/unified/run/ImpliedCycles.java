package org.pauselens.sources.unified.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ShenandoahTrigger;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.syntax.MessageTitle;

/** Makes the cycles of CMS and Shenandoah, which have no line of their own, from their first and last parts. */
public final class ImpliedCycles {
    private static final Token TRIGGER = Token.of("Trigger");

    private final RunFacts facts;
    private final UnifiedClock clock;
    private final EventQueue events;
    private long id = -1;
    private long cycleId = -1;
    private @Nullable Timestamp start;
    private @Nullable Timestamp end;
    private @Nullable String cause;
    private @Nullable String nextCause;
    private boolean marked;
    private boolean cleanedUp;
    private boolean young;
    private boolean old;
    private boolean awaitingTable;

    ImpliedCycles(RunFacts facts, UnifiedClock clock, EventQueue events) {
        this.facts = facts;
        this.clock = clock;
        this.events = events;
    }

    /** Learns the id of the pause or phase that is being read. Shenandoah does one collection at a time. */
    public void enter(long gcId) {
        if (gcId != id) {
            if (isShenandoah()) {
                finish();
            }
            id = gcId;
            cause = nextCause;
            nextCause = null;
        }
    }

    /** Reads why Shenandoah is about to collect. */
    public boolean readTrigger(ByteCursor cursor) {
        if (!cursor.take(TRIGGER)) {
            return false;
        }
        nextCause = ShenandoahTrigger.cause(cursor);
        return true;
    }

    public @Nullable String cause() {
        return isShenandoah() ? cause : null;
    }

    public void notePause(MessageTitle title, @Nullable Timestamp pauseStart) {
        if (isShenandoah()) {
            awaitingTable = true;
            extend(title, pauseStart);
            marked |= title.name().endsWith(" Mark");
        } else if (facts.collectorIs(Names.Collector.CMS) && title.name().equals(Names.Kind.INITIAL_MARK)) {
            cycleId = id;
            start = pauseStart;
        }
    }

    public void notePhase(MessageTitle title, @Nullable Timestamp phaseStart) {
        if (isShenandoah()) {
            extend(title, phaseStart);
            cleanedUp |= title.name().equals("Concurrent cleanup");
        } else if (facts.collectorIs(Names.Collector.CMS) && title.name().equals("Concurrent Reset")) {
            start = cycleId == id ? start : null;
            cycleId = id;
            end = clock.now();
            send();
        }
    }

    /** Whether a table may yet give the phases of the pauses that wait. */
    public boolean hasMoreToSay() {
        return awaitingTable;
    }

    /** Learns that the pauses that wait have their phases. */
    public void noteTable() {
        awaitingTable = false;
        events.flush();
    }

    /** Ends Shenandoah's collection. One that was cancelled after its first pause still counts as a cycle. */
    private void finish() {
        if (marked) {
            send();
        }
        if (awaitingTable) {
            noteTable();
        }
        reset();
    }

    /** Learns that no more is known. A cycle counts if it got as far as freeing memory. */
    public void cutOff() {
        marked &= cleanedUp;
        finish();
    }

    private void extend(MessageTitle title, @Nullable Timestamp partStart) {
        if (young && cleanedUp && "Old".equals(title.generation())) { // Old marking goes on under a young cycle's id.
            send();
            reset();
        }
        if (cycleId != id) {
            cycleId = id;
            start = partStart;
        }
        end = clock.now();
        young |= "Young".equals(title.generation());
        old |= "Old".equals(title.generation());
    }

    private void send() {
        ConcurrentPhase.Builder cycle = ConcurrentPhase.builder("Concurrent Cycle")
                .isCycle(true)
                .id(cycleId)
                .youngOnly(young && !old);
        if (start != null && end != null) {
            cycle.start(start).durationNanos(Math.max(0, end.nanos() - start.nanos()));
        }
        String reason = cause();
        events.send((reason == null ? cycle : cycle.cause(reason)).build());
    }

    private void reset() {
        cycleId = -1;
        marked = false;
        cleanedUp = false;
        young = false;
        old = false;
    }

    private boolean isShenandoah() {
        return facts.collectorIs(Names.Collector.SHENANDOAH);
    }
}
