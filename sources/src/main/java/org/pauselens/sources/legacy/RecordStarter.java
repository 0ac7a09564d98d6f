package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.legacy.model.BracketLabel;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.legacy.run.LegacyClock;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** Begins each record, in the run that it belongs to. */
final class RecordStarter {
    private final RunOutput output;
    private final CurrentRun run;
    private final BracketTree tree;
    private final ExitFinder exits;
    private StuckDigits stuckDigits = new StuckDigits();

    RecordStarter(RunOutput output, NameTable names) {
        this.output = output;
        run = new CurrentRun(output, names);
        tree = new BracketTree(output, run);
        exits = new ExitFinder(run);
    }

    CurrentRun run() {
        return run;
    }

    ExitFinder exits() {
        return exits;
    }

    BracketTree tree() {
        return tree;
    }

    PauseRecord openPause(Line line, RecordStamps stamps, BracketLabel label, String name) {
        PauseRecord record =
                new PauseRecord(new Bracket(label, name, line.number(), stamps.hasTime()), line.inputName());
        record.start = begin(line, stamps, true);
        record.id = stamps.id();
        run.sawPause(line, record);
        tree.openPause(record);
        return record;
    }

    /** Takes the time for which threads were stopped and, unless it is negative, what it took to stop them. */
    void stopped(Line line, RecordStamps stamps, long stoppedNanos, long reachingNanos) {
        // Before JDK 7 it has no stamp, and the last one seen may be long past.
        Timestamp time = begin(line, stamps, true);
        Timestamp end = stamps.hasTime() ? time : run.wrapperTime(line);
        Safepoint.Builder safepoint = Safepoint.builder(stoppedNanos);
        if (reachingNanos >= 0) {
            safepoint.reachingNanos(reachingNanos);
        }
        if (end != null) {
            safepoint.start(LegacyClock.startOf(end, stoppedNanos));
            run.clock().cover(end);
        }
        run.releasePause();
        run.event(safepoint.build());
    }

    /** Takes the line that says how long the program ran. */
    void running(Line line, RecordStamps stamps) {
        // Both the JVM that exits and the next one write it, so it shows no restart.
        if (stamps.hasTime() && !exits.restartIsDue()) {
            begin(line, stamps, true);
        }
    }

    /** Notes that a record begins, in a new run if there is a sign of a restart, and returns its time. */
    @Nullable
    Timestamp begin(Line line, RecordStamps stamps, boolean stopsTheWorld) {
        boolean mayHaveStuckDigits = stamps.isUptimeAlone() && !run.facts().hasHeader();
        if (mayHaveStuckDigits && stamps.followsText()) {
            takeOffStuckDigits(line, stamps, stopsTheWorld);
        }
        if (run.clock().isRestart(stamps, stopsTheWorld) || (stopsTheWorld && exits.restartIsDue())) {
            if (mayHaveStuckDigits && stuckDigits.explainFallTo(stamps.uptimeNanos())) {
                tree.warn(line, "taken for a restart, though the program's digits may have stuck to an earlier uptime");
                stuckDigits = new StuckDigits();
            }
            endRun();
        }
        if (stopsTheWorld) {
            stuckDigits.note(line, stamps);
        }
        return run.begin(line, stamps, stopsTheWorld);
    }

    private void takeOffStuckDigits(Line line, RecordStamps stamps, boolean stopsTheWorld) {
        long floorNanos = run.clock().leastNextUptimeNanos(stopsTheWorld);
        long uptimeNanos = StuckDigits.leastReading(stamps.uptimeNanos(), floorNanos);
        if (floorNanos >= 0 && uptimeNanos != stamps.uptimeNanos()) {
            stamps.correctUptime(uptimeNanos);
            tree.warn(line, "the program's text runs into the uptime, which is read as the earliest that fits");
        }
    }

    void sawProgramsDigits() {
        stuckDigits.sawProgramsDigits();
    }

    void endRun() {
        tree.abandon("the log ends inside the pause that begins here, which is not counted", true);
        if (!run.facts().hasHeader()) {
            stuckDigits.endRun(output);
        }
        run.end();
        stuckDigits = new StuckDigits();
        exits.sawRestart();
    }
}
