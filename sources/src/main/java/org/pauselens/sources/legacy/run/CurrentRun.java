package org.pauselens.sources.legacy.run;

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
import org.pauselens.sources.legacy.g1.G1Rows;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.model.SpaceSizes;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.GapFinder;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;

/**
 * The run being read, and the way out for its events. A pause is held after it closes, as its trailer follows: G1's
 * rows, sizes and CPU times. Events that are written into the trailer wait behind it, so that all stay in order.
 */
public final class CurrentRun {
    private static final int MOST_WAITING = 16;

    /** A JVM may well start for this long without a pause, however often it pauses later. */
    private static final long START_UP_NANOS = 60 * ByteCursor.NANOS_PER_SECOND;

    private final RunOutput output;
    private final G1Rows rows;
    private final LegacyJvmFacts facts;
    private final ShenandoahCycle shenandoah;
    private final ArrayList<Event> waiting = new ArrayList<>();
    private final PhaseTable.Builder tables = PhaseTable.builder();
    private LegacyClock clock = new LegacyClock();
    private SilentRestarts restarts = new SilentRestarts();
    private GapFinder gaps;
    private long highestId = -1;

    /** The run's last moment before an unusual silence, until a pause shows whether a restart was behind that. */
    private @Nullable Timestamp beforeSilence;

    private ConcurrentWork concurrent;
    private @Nullable PauseRecord held;
    private @Nullable PauseRecord announced;
    private boolean cmsIsMarking;
    private boolean timedByWrapper;
    private boolean startsWithTheJvm;
    private boolean begun;
    private boolean paused;

    public CurrentRun(RunOutput output, NameTable names) {
        this.output = output;
        rows = new G1Rows(names);
        facts = new LegacyJvmFacts(output);
        shenandoah = new ShenandoahCycle(output, names);
        gaps = new GapFinder(output, this::event);
        concurrent = new ConcurrentWork(this);
    }

    public LegacyClock clock() {
        return clock;
    }

    public LegacyJvmFacts facts() {
        return facts;
    }

    public ConcurrentWork concurrent() {
        return concurrent;
    }

    public G1Rows rows() {
        return rows;
    }

    public ShenandoahCycle shenandoah() {
        return shenandoah;
    }

    /** Whether any record has been read. */
    public boolean hasBegun() {
        return begun;
    }

    public boolean hasPaused() {
        return paused;
    }

    /** Notes that a record begins, and returns its time. */
    public @Nullable Timestamp begin(Line line, RecordStamps stamps, boolean stopsTheWorld) {
        Timestamp last = clock.last();
        if (last != null
                && !clock.hasUptime()
                && stamps.epochNanos() != ByteCursor.NONE
                && clock.isUnusualSilence(
                        stamps.epochNanos() - last.epochNanos().orElse(last.nanos()))) {
            releasePause();
            beforeSilence = clock.last();
        }
        boolean firstTime = !clock.isSet();
        Timestamp time = clock.advance(stamps, stopsTheWorld);
        if (firstTime && time != null) {
            startsWithTheJvm = facts.beginsWithTheJvm() && time.uptimeNanos().isPresent();
            coverStartUp(time.nanos() <= START_UP_NANOS);
        }
        if (gaps.hasLostLines() && stamps.id() < 0) {
            gaps.sawCollection(line, -1, time, 0);
        }
        begun = true;
        facts.sawRecord();
        return time;
    }

    /** A header says that the log began with the JVM, but people also paste it above an excerpt from hours later. */
    private void coverStartUp(boolean isPlausible) {
        Timestamp first = Objects.requireNonNull(clock.first());
        if (startsWithTheJvm && isPlausible) {
            clock.cover(first.plusNanos(-first.nanos()));
        }
        output.describe().first(Objects.requireNonNull(clock.first()));
    }

    /** Takes the id of a pause that has just begun. Concurrent cycles have ids too, which no pause may show. */
    public void sawPause(Line line, PauseRecord record) {
        if (record.id >= 0) {
            gaps.sawCollection(line, record.id, record.start, 2);
            if (highestId >= 0 && record.id > highestId) {
                gaps.startCounting();
            }
            highestId = Math.max(highestId, record.id);
        }
    }

    /** Learns that lines are missing before the next. */
    public void linesLost(String where) {
        interrupt();
        gaps.linesLost(where, clock.last());
    }

    /** When a line was received, if that is the only time that this run has. */
    public @Nullable Timestamp wrapperTime(Line line) {
        return timedByWrapper && !clock.isSet() ? line.wrapperTime() : null;
    }

    public void announce(PauseRecord record) {
        loseAnnounced(false);
        facts.sawCollector(record.root.label.collector());
        announced = record;
    }

    /** The Shenandoah pause that has been announced and has not ended. */
    public @Nullable PauseRecord announcedPause() {
        return announced;
    }

    private void loseAnnounced(boolean isAtEnd) {
        if (announced != null) {
            output.warnOfLostPause(
                    announced.inputName,
                    announced.root.lineNumber,
                    "the pause that begins here never ends, and is not counted",
                    isAtEnd);
        }
        announced = null;
    }

    public void holdPause(PauseRecord record, @Nullable Timestamp receivedAt) {
        releasePause();
        concurrent.beforePause();
        if (announced != null && announced.root.name.equals(record.root.name)) {
            record.start = announced.start;
            record.workers = announced.workers;
            announced.marks.forEach(record::mark);
            announced = null;
        }
        loseAnnounced(false);
        if (!clock.isSet() && receivedAt != null) {
            record.start = LegacyClock.startOf(receivedAt, record.root.durationNanos);
            clock.cover(record.start);
            if (!timedByWrapper) {
                output.describe().first(record.start);
            }
            timedByWrapper = true;
        }
        facts.sawCollector(record.isBareMark() ? Names.Collector.CMS : record.root.label.collector());
        held = record;
        paused = true;
        if (record.root.role() == BracketRole.G1_EVACUATION && record.root.sizes == null) {
            rows.begin();
        }
    }

    /** The pause whose trailer is being read. */
    public @Nullable PauseRecord heldPause() {
        return held;
    }

    public void setG1Sizes(Occupancy eden, Occupancy survivors, SpaceSizes heap) {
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
    public void endTrailer(long userNanos, long systemNanos, long realNanos) {
        if (held != null && (userNanos | systemNanos | realNanos) >= 0) {
            held.cpu = CpuTimes.of(userNanos, systemNanos, realNanos);
        }
        releasePause();
    }

    public void releasePause() {
        PauseRecord record = held;
        if (record == null) {
            return;
        }
        held = null;
        rows.finish(record);
        if (record.size >= ParserLimits.PHASES_PER_PAUSE) {
            output.warn(
                    record.inputName,
                    record.root.lineNumber,
                    "only the first " + ParserLimits.PHASES_PER_PAUSE + " phases of this pause are kept");
        }
        if (record.lostRow) {
            output.warn(
                    record.inputName, record.root.lineNumber, "a phase of the pause that begins here cannot be read");
        }
        String kind = record.kind(cmsIsMarking);
        cmsIsMarking = kind.equals(Names.Kind.INITIAL_MARK) || (cmsIsMarking && kind.equals(Names.Kind.YOUNG));
        Pause pause = record.toPause(kind, facts.collector(), tables);
        lookForRestart(record, pause);
        if (record.start != null) {
            clock.cover(record.start.plusNanos(pause.durationNanos()));
        }
        gaps.collectionEnded(record.id, clock.last());
        event(pause);
        concurrent.afterPause(pause);
        if (!waiting.isEmpty()) {
            for (Event event : waiting) {
                event(event);
            }
            waiting.clear();
        }
    }

    private void lookForRestart(PauseRecord record, Pause pause) {
        Timestamp end = beforeSilence;
        beforeSilence = null;
        SilentRestarts.Sign sign = restarts.signOf(pause, end != null);
        if (sign == SilentRestarts.Sign.CERTAIN && end != null && record.start != null) {
            output.describe().last(end);
            output.endRun();
            String collector = facts.collector();
            facts.startRun();
            facts.sawCollector(collector);
            clock.restartAt(record.start);
            output.describe().first(record.start);
        } else if (sign != SilentRestarts.Sign.NONE) {
            output.warn(
                    record.inputName,
                    record.root.lineNumber,
                    "the JVM may have restarted in the long silence before this pause, so this may be two runs; -XX:+PrintGCTimeStamps would show it");
        }
    }

    public void event(Event event) {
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
    public void idle() {
        if (!rows.isReading()) {
            releasePause();
        }
        shenandoah.deliver();
    }

    /** Delivers all that has ended and forgets what has not: what follows does not continue it. */
    void interrupt() {
        releasePause();
        loseAnnounced(true);
        concurrent.beforePause();
        shenandoah.end();
        concurrent = new ConcurrentWork(this);
        cmsIsMarking = false;
    }

    public void end() {
        interrupt();
        Timestamp first = clock.first();
        Timestamp last = clock.last();
        gaps.end(last);
        if (first != null && last != null) {
            coverStartUp(!clock.isUnusualSilence(first.nanos()));
            output.describe().last(last);
        }
        if (begun && !paused && facts.collector() == null && !facts.hasHeader()) {
            output.describe().pausesLogged(false); // Stopped times can be logged alone.
        }
        output.endRun();
        facts.startRun();
        clock = new LegacyClock();
        restarts = new SilentRestarts();
        gaps = new GapFinder(output, this::event);
        highestId = -1;
        beforeSilence = null;
        startsWithTheJvm = false;
        timedByWrapper = false;
        begun = false;
        paused = false;
    }
}
