package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;
import org.pauselens.sources.unified.run.UnfinishedPause;
import org.pauselens.sources.unified.syntax.MessageTitle;
import org.pauselens.sources.unified.syntax.TitleMeaning;
import org.pauselens.sources.unified.syntax.TitledLine;

/** Reads the lines that open and close a pause, and the CPU times that follow it. */
public final class PauseLines {
    public static final Token PAUSE = Token.of("Pause ");
    public static final String UNREADABLE = "cannot read this pause, which is left out of the figures";

    private static final Token USER = Token.of("User=");
    private static final Token SYS = Token.of(" Sys=");
    private static final Token REAL = Token.of(" Real=");
    private static final String SCAVENGE_BEFORE_REMARK = "CMS Final Remark";

    private final RunState run;
    private final TitledLine figures = new TitledLine();
    private long closedCount;
    private long highestClosedId = -1;
    private long latestNewId = -1;
    private long idAwaitingCpu = -1;
    private long closedYoungId = -1;
    private @Nullable Pause previous;

    public PauseLines(RunState run) {
        this.run = run;
    }

    public long closedCount() {
        return closedCount;
    }

    public long highestClosedId() {
        return highestClosedId;
    }

    /** Reads from {@code Pause}. Returns false, having done nothing, if the id shows that this is another JVM's line. */
    public boolean read(ByteCursor cursor, Line line, long id, @Nullable String generation) {
        int start = cursor.position();
        cursor.take(PAUSE);
        if (!figures.read(cursor) || !isComplete(cursor, line)) {
            run.ids.sawLine(cursor, line, id);
            run.output.warnOfLostPause(line, UNREADABLE);
            run.facts.notePause();
            run.underWay.remove(run.underWay.of(id, line));
            return true;
        }
        MessageTitle title = run.titles.of(cursor, figures.titleStart, figures.titleEnd, generation);
        String thread = title.thread();

        if (thread != null) {
            String name = run.titles.of(cursor, start, figures.titleEnd, null).name();
            run.underWay.of(id, line).tree.addThreadTime(name, thread, Math.max(0, figures.durationNanos));
            return true;
        }
        if (TitleMeaning.takesNewId(title)) {
            if (isOfAnotherJvm(id)) {
                return false;
            }
            latestNewId = Math.max(id, latestNewId);
        }
        run.ids.sawPause(line, id, title, figures.durationNanos);
        learnFrom(title, id);
        if (figures.durationNanos == NONE) {
            run.underWay.open(id, line, TitleMeaning.kind(title)).pausesBefore = closedCount;
        } else {
            close(title, run.underWay.of(id, line), line);
        }
        return true;
    }

    /** An id can be one lower than the last, as a young pause closes after the full one inside it. */
    private boolean isOfAnotherJvm(long id) {
        boolean isSecondFirst =
                id == 0 && closedYoungId >= 0 && previous != null && previous.durationNanos() != figures.durationNanos;
        return id < latestNewId - 1 || isSecondFirst;
    }

    /** A closing line that is cut short can look like an opening one, but it has no line end. */
    private boolean isComplete(ByteCursor cursor, Line line) {
        boolean hasName = figures.titleEnd > figures.titleStart && Character.isLetter(cursor.at(figures.titleStart));
        return hasName
                && (figures.durationNanos == NONE
                        ? figures.titleEnd == cursor.end() && line.terminated()
                        : cursor.at(cursor.end() - 2) == 'm');
    }

    private void learnFrom(MessageTitle title, long id) {
        run.facts.notePause();
        String collector = TitleMeaning.collector(title);
        if (collector != null) {
            run.facts.collectorEvident(collector);
        }
        if (title.generation() != null) {
            run.facts.generational(true);
        }
        run.cycles.enter(id);
    }

    private void close(MessageTitle title, UnfinishedPause unfinished, Line line) {
        run.underWay.close(unfinished);
        unfinished.marks.addAll(title.marks());
        Pause.Builder builder =
                unfinished.complete(TitleMeaning.kind(title), figures.durationNanos, figures.heap, run.facts);
        run.underWay.recycle(unfinished);
        Timestamp start = run.clock.startOf(figures.durationNanos);
        if (start != null) {
            builder.start(start);
        }
        String cause =
                title.cause() == null && title.name().equals(Names.Kind.FULL) ? run.cycles.cause() : title.cause();
        Pause pause = (cause == null ? builder : builder.cause(cause)).build();
        if (repeatsPrevious(pause)) {
            run.output.warn(line, "this pause is logged twice, and is counted once");
            return;
        }
        if (pause.isYoung()) {
            if (unfinished.id <= closedYoungId) {
                run.output.warnOfLostPause(
                        line, "this GC id has been used before, so the lines of two JVMs may be mixed");
            }
            closedYoungId = unfinished.id;
        }
        if (unfinished.tree.overflowed()) {
            run.output.warn(line, "this pause has more phases than can be kept");
        }
        previous = pause;
        Pause inner = run.events.lastPause();
        if (inner != null && encloses(pause, unfinished, inner)) {
            run.events.dropLastPause();
            pause = NestedPauses.merge(pause, inner);
        }
        if (!run.facts.collectorIs(Names.Collector.SHENANDOAH)) {
            run.events.flush();
        }
        run.events.hold(pause);
        run.cycles.notePause(title, start);
        closedCount++;
        highestClosedId = Math.max(highestClosedId, unfinished.id);
        idAwaitingCpu = unfinished.id;
    }

    /** ZGC may try Mark End twice, in the same few microseconds; but a collection frees memory only once. */
    private boolean repeatsPrevious(Pause pause) {
        return previous != null
                && previous.durationNanos() == pause.durationNanos()
                && previous.id().equals(pause.id())
                && previous.kind().equals(pause.kind())
                && pause.heap().isPresent()
                && previous.heap().equals(pause.heap());
    }

    private boolean encloses(Pause outer, UnfinishedPause unfinished, Pause inner) {
        if (unfinished.openedAs != null) {
            return unfinished.pausesBefore < closedCount;
        }
        if (outer.kind().equals(Names.Kind.REMARK)) {
            return isScavengeBeforeRemark(inner);
        }
        return outer.kind().equals(Names.Kind.YOUNG)
                && inner.isFull()
                && inner.id().orElse(-1) == unfinished.id + 1;
    }

    private static boolean isScavengeBeforeRemark(Pause pause) {
        return SCAVENGE_BEFORE_REMARK.equals(pause.cause().orElse(null));
    }

    /** Learns of a concurrent phase, to which the next CPU times under this id belong. */
    public void noteConcurrent(long id) {
        if (id == idAwaitingCpu) {
            idAwaitingCpu = -1;
        }
    }

    /** Reads {@code User=0.01s Sys=0.00s Real=0.01s}, if that is what the line is. */
    public boolean readCpu(ByteCursor cursor, long id) {
        if (!cursor.take(USER)) {
            return false;
        }
        long user = TitledLine.duration(cursor);
        long system = cursor.take(SYS) ? TitledLine.duration(cursor) : NONE;
        long real = cursor.take(REAL) ? TitledLine.duration(cursor) : NONE;
        Pause pause = run.events.lastPause();
        if (pause != null && id == idAwaitingCpu && user != NONE && system != NONE && real != NONE) {
            idAwaitingCpu = -1;
            run.events.replaceLastPause(
                    pause.toBuilder().cpu(CpuTimes.of(user, system, real)).build());
            if (!pause.isFull() && !mayBeEnclosed() && !run.cycles.hasMoreToSay()) {
                run.events.flush();
            }
        }
        return true;
    }

    /** Whether the pause that waits is known to be inside one that has yet to close. */
    public boolean mayBeEnclosed() {
        Pause pause = run.events.lastPause();
        return pause != null && (run.underWay.anyOpen() || isScavengeBeforeRemark(pause));
    }
}
