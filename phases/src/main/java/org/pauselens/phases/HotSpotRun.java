package org.pauselens.phases;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.histograms.AgeTable;

/** Prints one run's events as a unified log. */
final class HotSpotRun implements RunListener {
    private static final int LAST_JDK_WITH_NARROW_TITLES = 14;
    private static final int FIRST_JDK_WITH_TWO_DECIMALS = 21;

    private final UnifiedLog log;
    private final OptionalInt decimals;
    private Run run;
    private boolean hasHeader;
    private long nextId;

    HotSpotRun(Run run, UnifiedLog log, OptionalInt decimals) {
        this.run = run;
        this.log = log;
        this.decimals = decimals;
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
    }

    @Override
    public void onPause(Pause pause) {
        begin(pause.start());
        // Readers find a pause's lines by its number.
        long id = pause.id().orElse(nextId);
        nextId = Math.max(nextId, id + 1);
        log.about(OptionalLong.of(id));
        String title = "Pause " + pause.kind()
                + pause.cause().map(cause -> " (" + cause + ")").orElse("");
        log.info("gc,start", title);
        pause.workers()
                .ifPresent(workers -> log.info(
                        "gc,task",
                        "Using " + workers + " workers of "
                                + Math.max(workers, run.parallelWorkers().orElse(0)) + " for "
                                + (pause.isFull() ? "full compaction" : "evacuation")));
        log.at(later(pause.start(), pause.durationNanos()));
        phaseLines().tree(pause.phases(), Place.PAUSE);
        pause.ages()
                .ifPresent(ages -> AgeTable.print(
                        ages,
                        text -> log.line(LogLevel.DEBUG, "gc,age", text),
                        text -> log.line(LogLevel.TRACE, "gc,age", text)));
        HeapLines.spaces(run, pause, log);
        log.info(
                "gc",
                title + pause.heap().map(heap -> " " + HeapLines.change(heap)).orElse("") + " "
                        + millis(pause.durationNanos()));
        pause.cpu()
                .ifPresent(cpu -> log.info(
                        "gc,cpu",
                        "User=" + seconds(cpu.userNanos()) + " Sys=" + seconds(cpu.systemNanos()) + " Real="
                                + seconds(cpu.realNanos())));
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        begin(last.last());
    }

    /** Moves to the time of an event, after the header if it is the first. */
    private void begin(Optional<Timestamp> time) {
        log.about(OptionalLong.empty());
        if (!hasHeader) {
            hasHeader = true;
            log.at(run.first().or(() -> time));
            HeapLines.header(run, log);
        }
        log.at(time);
    }

    private PhaseLines phaseLines() {
        int jdk = run.jdkFeature().orElse(17);
        int titleWidth = jdk <= LAST_JDK_WITH_NARROW_TITLES ? 25 : 30;
        int least = decimals.orElse(jdk >= FIRST_JDK_WITH_TWO_DECIMALS ? 2 : 1);
        return new PhaseLines(log, new RowFormat(titleWidth, least), decimals.orElse(Decimals.MOST));
    }

    private static Optional<Timestamp> later(Optional<Timestamp> time, long nanos) {
        return time.map(start -> start.plusNanos(nanos));
    }

    private String millis(long nanos) {
        return Decimals.millis(nanos, decimals.isPresent() ? 3 : Math.max(3, Decimals.needed(nanos))) + "ms";
    }

    private static String seconds(long nanos) {
        return Decimals.quotient(nanos, 1_000_000_000, 2) + "s";
    }
}
