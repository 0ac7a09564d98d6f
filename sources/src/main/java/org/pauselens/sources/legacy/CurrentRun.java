package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/**
 * The run being read, and the way out for its events. A pause is held after it closes, as its trailer follows: G1's
 * rows, sizes and CPU times. Events that are written into the trailer wait behind it, so that all stay in order.
 */
final class CurrentRun {
    private static final int MOST_WAITING = 16;

    private final RunOutput output;
    private final G1Rows rows;
    private final JvmFacts facts;
    private final ShenandoahCycle shenandoah;
    private final ArrayList<Event> waiting = new ArrayList<>();
    private final PhaseTable.Builder tables = PhaseTable.builder();
    private RunClock clock = new RunClock();
    private ConcurrentWork concurrent;
    private @Nullable PauseRecord held;
    private @Nullable PauseRecord announced;
    private boolean cmsIsMarking;
    private boolean timedByWrapper;
    private boolean begun;
    private boolean paused;

    CurrentRun(RunOutput output, NameTable names) {
        this.output = output;
        rows = new G1Rows(names);
        facts = new JvmFacts(output);
        shenandoah = new ShenandoahCycle(output, names);
        concurrent = new ConcurrentWork(this);
    }

    RunClock clock() {
        return clock;
    }

    JvmFacts facts() {
        return facts;
    }

    ConcurrentWork concurrent() {
        return concurrent;
    }

    G1Rows rows() {
        return rows;
    }

    ShenandoahCycle shenandoah() {
        return shenandoah;
    }

    /** Whether any record has been read. */
    boolean hasBegun() {
        return begun;
    }

    /** Notes that a record begins, and returns its time. */
    @Nullable
    Timestamp begin(Prefix prefix, boolean stopsTheWorld) {
        boolean firstTime = !clock.isSet();
        Timestamp time = clock.advance(prefix, stopsTheWorld);
        if (firstTime && time != null) {
            if (facts.beginsWithTheJvm() && time.uptimeNanos().isPresent()) {
                clock.cover(time.plusNanos(-time.nanos()));
            }
            output.describe().first(Objects.requireNonNull(clock.first()));
        }
        begun = true;
        facts.sawRecord();
        return time;
    }

    /** When a line was received, if that is the only time that this run has. */
    @Nullable
    Timestamp wrapperTime(Line line) {
        return timedByWrapper && !clock.isSet() ? line.wrapperTime() : null;
    }

    void announce(PauseRecord record) {
        loseAnnounced();
        facts.sawCollector(record.root.label.collector());
        announced = record;
    }

    /** The Shenandoah pause that has been announced and has not ended. */
    @Nullable
    PauseRecord announcedPause() {
        return announced;
    }

    private void loseAnnounced() {
        if (announced != null) {
            output.warn(
                    announced.inputName,
                    announced.root.lineNumber,
                    "the pause that begins here never ends, and is not counted");
        }
        announced = null;
    }

    void holdPause(PauseRecord record, @Nullable Timestamp receivedAt) {
        releasePause();
        concurrent.beforePause();
        if (announced != null && announced.root.name.equals(record.root.name)) {
            record.start = announced.start;
            record.workers = announced.workers;
            announced.marks.forEach(record::mark);
            announced = null;
        }
        loseAnnounced();
        if (!clock.isSet() && receivedAt != null) {
            record.start = RunClock.startOf(receivedAt, record.root.durationNanos);
            clock.cover(record.start);
            if (!timedByWrapper) {
                output.describe().first(record.start);
            }
            timedByWrapper = true;
        }
        facts.sawCollector(record.isBareMark() ? Names.Collector.CMS : record.root.label.collector());
        held = record;
        paused = true;
        if (record.root.role() == Role.G1_EVACUATION && record.root.sizes == null) {
            rows.begin();
        }
    }

    /** The pause whose trailer is being read. */
    @Nullable
    PauseRecord heldPause() {
        return held;
    }

    void setG1Sizes(Occupancy eden, Occupancy survivors, Sizes heap) {
        PauseRecord record = held;
        if (record != null) {
            facts.sawCollector(Names.Collector.G1);
            rows.finish(record);
            record.eden = eden;
            record.survivors = survivors;
            record.root.sizes = heap; // Finer than the whole megabytes in a full collection's title.
        }
    }

    /** Takes the CPU times, which come last. One that could not be read is negative. */
    void endTrailer(long userNanos, long systemNanos, long realNanos) {
        if (held != null && (userNanos | systemNanos | realNanos) >= 0) {
            held.cpu = CpuTimes.of(userNanos, systemNanos, realNanos);
        }
        releasePause();
    }

    void releasePause() {
        PauseRecord record = held;
        if (record == null) {
            return;
        }
        held = null;
        rows.finish(record);
        if (record.size >= Limits.PHASES_PER_PAUSE) {
            output.warn(
                    record.inputName,
                    record.root.lineNumber,
                    "only the first " + Limits.PHASES_PER_PAUSE + " phases of this pause are kept");
        }
        if (record.lostRow) {
            output.warn(
                    record.inputName, record.root.lineNumber, "a phase of the pause that begins here cannot be read");
        }
        String kind = record.kind(cmsIsMarking);
        cmsIsMarking = kind.equals(Names.Kind.INITIAL_MARK) || (cmsIsMarking && kind.equals(Names.Kind.YOUNG));
        Pause pause = record.toPause(kind, facts.collector(), tables);
        if (record.start != null) {
            clock.cover(record.start.plusNanos(pause.durationNanos()));
        }
        event(pause);
        concurrent.afterPause(pause);
        if (!waiting.isEmpty()) {
            for (Event event : waiting) {
                event(event);
            }
            waiting.clear();
        }
    }

    void event(Event event) {
        if (held != null) {
            waiting.add(event);
            if (waiting.size() > MOST_WAITING) {
                releasePause();
            }
        } else if (Names.Collector.SHENANDOAH.equals(facts.collector())) {
            shenandoah.add(event);
        } else {
            output.event(event);
        }
    }

    /** Delivers all that is complete. */
    void idle() {
        if (!rows.isReading()) {
            releasePause();
        }
        shenandoah.deliver();
    }

    /** Delivers all that has ended and forgets what has not: what follows does not continue it. */
    void interrupt() {
        releasePause();
        loseAnnounced();
        concurrent.beforePause();
        shenandoah.end();
        concurrent = new ConcurrentWork(this);
        cmsIsMarking = false;
    }

    void end() {
        interrupt();
        Timestamp last = clock.last();
        if (last != null) {
            output.describe().last(last);
        }
        if (begun && !paused && facts.collector() == null && !facts.hasHeader()) {
            output.describe().pausesLogged(false); // Stopped times can be logged alone.
        }
        output.endRun();
        facts.startRun();
        clock = new RunClock();
        timedByWrapper = false;
        begun = false;
        paused = false;
    }
}
