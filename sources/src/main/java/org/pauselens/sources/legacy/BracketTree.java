package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;

/**
 * The brackets that are open, and the pauses that they belong to. A duration closes the innermost; when that is a
 * pause's outermost, the pause is done. What cannot be matched up is a warning.
 */
final class BracketTree {

    private final RunOutput output;
    private final CurrentRun run;
    private final Bracket[] open = new Bracket[ParserLimits.PHASE_DEPTH];
    private int depth;

    /** The innermost open pause, and the remark around it if it is a scavenge. */
    private @Nullable PauseRecord pause;

    private @Nullable PauseRecord remark;

    private long warnedLine;
    private String warnedInput = "";

    BracketTree(RunOutput output, CurrentRun run) {
        this.output = output;
        this.run = run;
    }

    /** The innermost open pause. */
    @Nullable
    PauseRecord pause() {
        return pause;
    }

    /** The innermost open bracket. */
    @Nullable
    Bracket top() {
        return depth == 0 ? null : open[depth - 1];
    }

    void openPause(PauseRecord record) {
        dropUntimed();
        if (pause != null && remark == null && top() == pause.root && pause.canHoldScavenge()) {
            remark = pause;
        } else if (pause != null) {
            abandon("the pause that begins here never ends, and is not counted", false);
        } else {
            // A concurrent thread may yield to a pause in the middle of its own bracket.
            depth = depth > 0 && open[0].role() == BracketRole.ASIDE ? 1 : 0;
        }
        run.releasePause();
        pause = record;
        open[depth++] = record.root;
    }

    void open(Bracket bracket) {
        if (pause == null && depth > 0 && bracket.label.timed() && open[0].lineNumber != bracket.lineNumber) {
            depth = 0;
        }
        if (depth < open.length) {
            open[depth++] = bracket;
        } else if (bracket.label.timed()) {
            abandon(
                    "the pause that begins here nests more than " + open.length + " brackets, and is not counted",
                    false);
        }
    }

    /** Takes a bracket that closes with no duration. Returns whether it closed one whose label is known. */
    boolean close() {
        Bracket bracket = top();
        if (bracket == null || bracket.label.timed()) {
            return false;
        }
        depth--;
        attach(bracket);
        return bracket.role() != BracketRole.UNKNOWN;
    }

    /**
     * Takes {@code , 0.0123456 secs]}.
     *
     * @param certain whether only a JVM would write it so; an application's {@code , 1.5 secs]} is worth no warning
     */
    void close(Line line, long durationNanos, boolean certain) {
        while (depth > 0 && !open[depth - 1].label.timed() && open[depth - 1].role() != BracketRole.UNKNOWN) {
            depth--;
        }
        Bracket bracket = top();
        if (bracket == null) {
            String problem = "a record ends here whose beginning is missing, and is not counted";
            if (certain && run.hasPaused()) {
                warnOfLostPause(line, problem);
            } else if (certain) {
                warn(line, problem);
            }
            return;
        }
        depth--;
        if (bracket.role() == BracketRole.OLD && bracket.sizes == null && open[0].role() == BracketRole.ASIDE) {
            // CMS is waiting for the concurrent thread, which now closes the bracket in which it yielded.
            System.arraycopy(open, 1, open, 0, depth);
            return;
        }
        bracket.durationNanos = durationNanos;
        if (pause != null && bracket == pause.root) {
            closePause(line, pause);
        } else if (bracket.role() == BracketRole.SHENANDOAH_CONCURRENT) {
            run.concurrent().shenandoahEnded(bracket, line);
        } else if (pause == null
                && depth == 0
                && certain
                && (bracket.sizes != null || bracket.name.startsWith("Pause"))) {
            warnOfLostPause(line, "a collection of an unknown form is not counted");
        } else {
            attach(bracket);
        }
    }

    private void closePause(Line line, PauseRecord record) {
        PauseRecord outer = remark;
        pause = outer;
        remark = null;
        if (record.root.durationNanos < 0) {
            warnOfLostPause(line, "a pause with a negative duration is not counted");
        } else if (outer != null) {
            outer.scavenge = record;
        } else {
            run.holdPause(record, line.wrapperTime());
        }
    }

    /** Takes {@code , start]}, with which Shenandoah announces what it will write again in full when it is done. */
    void closeAnnouncement() {
        Bracket bracket = top();
        if (pause != null && bracket == pause.root && bracket.role() == BracketRole.SHENANDOAH_PAUSE) {
            run.announce(pause);
            pause = remark;
            remark = null;
            depth--;
        } else if (bracket != null && bracket.role() == BracketRole.SHENANDOAH_CONCURRENT) {
            run.concurrent().shenandoahAnnounced();
            depth--;
        }
    }

    private void attach(Bracket bracket) {
        if (bracket.sizes != null) {
            run.facts().sawCollector(bracket.label.collector());
        }
        if (bracket.role() == BracketRole.UNKNOWN && (!bracket.stamped || bracket.durationNanos < 0)) {
            return;
        }
        PauseRecord owner = pause == null ? run.heldPause() : pause;
        if (owner == null || owner.size >= ParserLimits.PHASES_PER_PAUSE) {
            return;
        }
        if (pause != null) {
            open[depth - 1].children.add(bracket);
            owner.size++;
        } else if (bracket.role() == BracketRole.METASPACE || bracket.role() == BracketRole.PERMANENT) {
            owner.root.children.add(bracket); // G1 and Shenandoah write it after the duration.
            owner.size++;
        }
    }

    /** Drops brackets that never close, such as those of address ranges and array classes. */
    void dropUntimed() {
        while (depth > 0 && !open[depth - 1].label.timed() && !mayBeAPhase(open[depth - 1])) {
            depth--;
        }
    }

    private boolean mayBeAPhase(Bracket bracket) {
        return pause != null
                && bracket.role() == BracketRole.UNKNOWN
                && (bracket.stamped || !bracket.children.isEmpty());
    }

    /** Gives up what is open. A scavenge that ended inside it was a pause all the same, and is kept. */
    void abandon(String why, boolean isAtEnd) {
        PauseRecord outermost = remark == null ? pause : remark;
        if (outermost != null) {
            output.warnOfLostPause(outermost.inputName, outermost.root.lineNumber, why, isAtEnd);
            if (outermost.scavenge != null) {
                run.holdPause(outermost.scavenge, null);
            }
        }
        pause = null;
        remark = null;
        depth = 0;
    }

    void warn(Line line, String problem) {
        if (isFirstWarningAbout(line)) {
            output.warn(line, problem);
        }
    }

    void warnOfLostPause(Line line, String problem) {
        if (isFirstWarningAbout(line)) {
            output.warnOfLostPause(line, problem);
        }
    }

    /** One broken record often shows itself twice. */
    private boolean isFirstWarningAbout(Line line) {
        boolean isFirst = line.number() != warnedLine || !line.inputName().equals(warnedInput);
        warnedLine = line.number();
        warnedInput = line.inputName();
        return isFirst;
    }
}
