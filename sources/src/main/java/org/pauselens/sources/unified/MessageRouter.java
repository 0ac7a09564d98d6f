package org.pauselens.sources.unified;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeapPrintout;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.messages.ConcurrentLines;
import org.pauselens.sources.unified.messages.DetailLines;
import org.pauselens.sources.unified.messages.EpsilonLines;
import org.pauselens.sources.unified.messages.HeaderLines;
import org.pauselens.sources.unified.messages.NativeImageLines;
import org.pauselens.sources.unified.messages.PauseLines;
import org.pauselens.sources.unified.messages.SafepointLines;
import org.pauselens.sources.unified.messages.ShenandoahTable;
import org.pauselens.sources.unified.messages.ZgcLines;
import org.pauselens.sources.unified.phases.PhaseRowReader;
import org.pauselens.sources.unified.phases.PhaseTree;
import org.pauselens.sources.unified.run.RunState;
import org.pauselens.sources.unified.run.UnifiedAgeRows;
import org.pauselens.sources.unified.syntax.Decorators;

/** Reads the messages of one JVM, handing each to the reader for its form. */
final class MessageRouter {
    private static final Token MILLIS = Token.of("ms");
    private static final Token REFERENCE_ROW = Token.of("Reference Processing: ");
    private static final Token REGION_SIZE = Token.of("region size ");
    private static final Token GC_LOCKER = Token.of("Retried waiting for GCLocker too often");
    private static final Token OUT_OF_MEMORY = Token.of("Out Of Memory (");
    private static final Token DROPPED = Token.of(" messages dropped due to async logging");
    /** No JVM writes this: it marks a gap in a log that pauselens converted. */
    private static final Token CONVERTED_GAP = Token.of("Part of the log is missing here");

    private static final Token ID = Token.of("GC(");
    private static final Token PAUSE_AFTER_ID = Token.of(") Pause ");
    private static final int LONGEST_NOTICE = 500;

    private final RunState run;
    private final HeaderLines header;
    private final PauseLines pauses;
    private final PhaseRowReader rows;
    private final DetailLines details;
    private final ConcurrentLines concurrent;
    private final SafepointLines safepoints;
    private final ZgcLines zgc;
    private final ShenandoahTable table;
    private final NativeImageLines image;
    private boolean isRunning;
    private boolean isKnown;
    private boolean restartedById;
    private int layout;
    private long pid = -1;
    private @Nullable PhaseTree treeOfRows;

    MessageRouter(RunOutput output, NameTable names) {
        run = new RunState(output, names, this::sendGap);
        header = new HeaderLines(run);
        pauses = new PauseLines(run);
        rows = new PhaseRowReader(names, output);
        details = new DetailLines(run);
        concurrent = new ConcurrentLines(run);
        safepoints = new SafepointLines(run);
        zgc = new ZgcLines(run);
        table = new ShenandoahTable(run);
        image = new NativeImageLines(run);
    }

    /** Reads a message. Returns false, having read nothing, if it shows that another JVM has started. */
    boolean read(ByteCursor cursor, Line line, Decorators decorators) {
        treeOfRows = null;
        boolean hasId = decorators.gcId >= 0;
        boolean isForeign = decorators.topic == Decorators.Topic.FOREIGN || (layout != 0 && decorators.layout == 0);
        String startKey = hasId || isForeign ? null : HeaderLines.startKey(cursor);

        boolean isActivity = hasId || SafepointLines.isAtTimes(cursor) || EpsilonLines.isAtLine(cursor);
        // A program can tag its own lines gc, so the tag counts only until the JVM's decorators are known.
        boolean isOwn = isActivity
                || startKey != null
                || (decorators.isAboutGc() && !isKnown)
                || cursor.startsWith(ZgcLines.STATISTICS);
        if (isOwn || (layout != 0 && decorators.layout == layout)) {
            if (isAnotherJvm(decorators, startKey)) {
                return false;
            }
            observe(line, decorators, isActivity);
            if (!hasId && HeapPrintout.isHeading(cursor)) {
                run.clock.noteActivity();
            }
        }
        return route(cursor, line, decorators);
    }

    private boolean route(ByteCursor cursor, Line line, Decorators decorators) {
        if (decorators.topic == Decorators.Topic.UNTAGGED
                && !decorators.hasLevel
                && image.read(cursor, line, decorators.gcId)) {
            return true;
        }
        if (!isRunning && HeaderLines.isArguments(cursor)) {
            header.read(cursor);
        } else if (decorators.isWarning || decorators.topic == Decorators.Topic.FOREIGN) {
            readRemark(cursor, line, decorators);
        } else if (decorators.gcId >= 0) {
            return readCollection(cursor, line, decorators);
        } else {
            readBetweenCollections(cursor, line, decorators);
        }
        return true;
    }

    /** Whether the last line was a row of phases, so that one with the same tags and id can go to {@link #readRow}. */
    boolean isInRows() {
        return treeOfRows != null;
    }

    void readRow(ByteCursor cursor, Line line) {
        if (treeOfRows != null) {
            rows.read(cursor, line, treeOfRows);
        }
    }

    private boolean isAnotherJvm(Decorators decorators, @Nullable String startKey) {
        return run.clock.isRestart(decorators)
                || (pid >= 0 && decorators.pid >= 0 && decorators.pid != pid)
                || (startKey != null && (header.repeats(startKey) || isRunning));
    }

    private void observe(Line line, Decorators decorators, boolean isActivity) {
        layout = decorators.layout;
        pid = decorators.pid;
        boolean hadTime = run.clock.first() != null;
        run.clock.observe(decorators, line.wrapperTime());
        Timestamp first = run.clock.first();
        if (!hadTime && first != null) {
            run.facts.describe().first(first);
        }
        if (isActivity) {
            isRunning = true;
            run.clock.noteActivity();
        }
        isKnown = true;
    }

    private boolean readCollection(ByteCursor cursor, Line line, Decorators decorators) {
        long id = decorators.gcId;
        run.facts.noteCollection();
        table.end();
        if (!isAtPause(cursor)) {
            run.ids.sawLine(cursor, line, id);
        }
        if (cursor.peek() == '-') { // Up to 15 rows of ages are a good part of a detailed log.
            rows.interrupt();
            run.underWay.of(id, line).ages.readRow(cursor);
            return true;
        }
        String generation = readGeneration(cursor);
        if (cursor.peek() == ' ' || cursor.startsWith(REFERENCE_ROW)) {
            readIndented(cursor, line, decorators);
            return true;
        }
        rows.interrupt();
        if (cursor.startsWith(PauseLines.PAUSE)) {
            rows.rewind();
            restartedById = !pauses.read(cursor, line, id, generation);
            return !restartedById;
        }
        String mark = DetailLines.mark(cursor);
        if (mark != null) {
            run.underWay.of(id, line).marks.add(mark);
        } else if (concurrent.read(cursor, id, generation)) {
            pauses.noteConcurrent(id);
            run.ids.sawConcurrent(id);
        } else if (!pauses.readCpu(cursor, id) && !zgc.readCycle(cursor, line, id) && !zgc.readStall(cursor, line)) {
            readDetail(cursor, line, id);
        }
        return true;
    }

    private static boolean isAtPause(ByteCursor cursor) {
        return cursor.startsWith(PauseLines.PAUSE);
    }

    /** Generational ZGC begins a message with {@code y:} in a minor collection, {@code Y:} or {@code O:} in a major. */
    private @Nullable String readGeneration(ByteCursor cursor) {
        int letter = cursor.peek();
        if (cursor.at(cursor.position() + 1) != ':' || (letter != 'y' && letter != 'Y' && letter != 'O')) {
            return null;
        }
        cursor.skip(2);
        cursor.take(' ');
        run.facts.collectorEvident(Names.Collector.ZGC);
        run.facts.generational(true);
        return letter == 'O' ? "Old" : "Young";
    }

    private void readIndented(ByteCursor cursor, Line line, Decorators decorators) {
        int start = cursor.position();
        cursor.skipSpaces();
        if (run.facts.collectorIs(Names.Collector.ZGC) && decorators.topic != Decorators.Topic.PHASES) {
            zgc.readRow(cursor, decorators.gcId);
        } else if (UnifiedAgeRows.isAtLine(cursor)) {
            run.underWay.of(decorators.gcId, line).ages.read(cursor);
        } else if (cursor.take(REGION_SIZE)) {
            run.facts.regionBytes(Math.max(run.facts.regionBytes(), cursor.size()));
        } else if (decorators.topic != Decorators.Topic.GC) {
            cursor.moveTo(start);
            PhaseTree tree = run.underWay.of(decorators.gcId, line).tree;
            rows.read(cursor, line, tree);
            // Shenandoah indents its age table, which the short way for rows would pass over.
            treeOfRows = run.facts.collectorIs(Names.Collector.SHENANDOAH) ? null : tree;
        }
    }

    private void readDetail(ByteCursor cursor, Line line, long id) {
        if (cursor.endsWith(MILLIS) && cursor.contains(PAUSE_AFTER_ID)) {
            run.output.warnOfLostPause(line, PauseLines.UNREADABLE);
        } else if (!line.terminated() && PauseLines.PAUSE.toString().startsWith(cursor.toString())) {
            warnOfCut(line);
        } else if (run.facts.collectorIs(Names.Collector.ZGC)) {
            zgc.readRow(cursor, id);
        } else {
            details.read(cursor, run.underWay.of(id, line));
        }
    }

    private void readBetweenCollections(ByteCursor cursor, Line line, Decorators decorators) {
        if (SafepointLines.isAtTimes(cursor)) {
            safepoints.readTimes(cursor, line);
            if (!run.cycles.hasMoreToSay() && !zgc.hasMoreToSay()) {
                run.events.flush();
            }
        } else if (!line.terminated() && isKnown && Decorators.isCutShort(cursor)) {
            warnOfCut(line);
        } else if (cursor.startsWith(ZgcLines.STATISTICS)) {
            run.facts.collectorEvident(Names.Collector.ZGC);
        } else if (EpsilonLines.isAtLine(cursor)) {
            EpsilonLines.read(cursor, run);
        } else if (!table.read(cursor)
                && !safepoints.readOperation(cursor)
                && !zgc.readStall(cursor, line)
                && !run.cycles.readTrigger(cursor)
                && !readRemark(cursor, line, decorators)
                && !isRunning
                && (isKnown ? decorators.layout == layout : decorators.layout != 0)) {
            header.read(cursor);
        }
    }

    /** Too little is left to tell whether it was a pause. An open pause has a warning of its own. */
    private void warnOfCut(Line line) {
        if (!run.underWay.anyOpen()) {
            run.output.warn(line, "the log is cut off in the middle of this line");
        }
    }

    /** Reads the line if it is a complaint of the JVM's, or a pause too damaged to have been taken for one. */
    private boolean readRemark(ByteCursor cursor, Line line, Decorators decorators) {
        if (cursor.endsWith(DROPPED)) {
            run.gaps.linesLost(
                    "at line " + line.number() + ", where the JVM dropped lines; raise -XX:AsyncLogBufferSize",
                    run.clock.lastCollection());
        } else if (cursor.startsWith(CONVERTED_GAP)) {
            run.gaps.linesLost("at line " + line.number(), run.clock.now());
        } else if (looksLikePause(cursor, decorators)) {
            run.output.warnOfLostPause(line, PauseLines.UNREADABLE);
        } else if (isNotice(cursor, decorators)) {
            int end = Math.min(cursor.end(), cursor.position() + LONGEST_NOTICE);
            Notice.Builder notice = Notice.builder(cursor.text(cursor.position(), end));
            Timestamp now = run.clock.now();
            run.events.defer((now == null ? notice : notice.start(now)).build());
        } else {
            return false;
        }
        return true;
    }

    private boolean looksLikePause(ByteCursor cursor, Decorators decorators) {
        if (cursor.startsWith(PauseLines.PAUSE)) {
            boolean isTaggedByJvm = decorators.isAboutGc() && decorators.layout == layout;
            return decorators.gcId >= 0 || (cursor.endsWith(MILLIS) && (isTaggedByJvm || cursor.indexOf('>') > 0));
        }
        return cursor.endsWith(MILLIS) && cursor.contains(ID) && cursor.contains(PauseLines.PAUSE);
    }

    private boolean isNotice(ByteCursor cursor, Decorators decorators) {
        if (decorators.isWarning && decorators.isAboutGc()) {
            return true;
        }
        return isKnown && (cursor.contains(GC_LOCKER) || cursor.startsWith(OUT_OF_MEMORY));
    }

    void idle() {
        table.end();
        if (!pauses.mayBeEnclosed() && !(run.cycles.hasMoreToSay() && table.isLogged())) {
            run.events.flush();
        }
    }

    void gap(String where) {
        cutOff();
        run.gaps.linesLost(where, run.clock.last());
    }

    private void sendGap(Gap gap) {
        if (gap.missingCollections().isPresent()) {
            cutOff();
        }
        run.events.send(gap);
    }

    void end() {
        end(run.clock.last());
    }

    /** Ends the run at the line that {@link #read} has just refused. */
    void endAtRestart() {
        end(run.clock.lastBeforeRestart(restartedById));
    }

    private void end(@Nullable Timestamp last) {
        run.gaps.end(last);
        image.end();
        cutOff();
        if (isKnown) {
            run.facts.refresh();
            Run.Builder description = run.facts.describe();
            if (last != null) {
                description.last(last);
            }
        }
        run.output.endRun();
    }

    private void cutOff() {
        treeOfRows = null;
        table.end();
        run.cycles.cutOff();
        run.events.flush();
        run.underWay.abandonAll(pauses.highestClosedId(), pauses.closedCount());
    }
}
