package org.pauselens.sources.unified;

import java.util.function.Function;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RememberedBytes;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.unified.messages.EpsilonLines;
import org.pauselens.sources.unified.messages.HeaderLines;
import org.pauselens.sources.unified.messages.SafepointLines;
import org.pauselens.sources.unified.messages.ZgcLines;
import org.pauselens.sources.unified.run.UnifiedClock;
import org.pauselens.sources.unified.syntax.Decorators;

/** Reads a unified log: any collector, any level and any decorators or none. */
public final class UnifiedParser implements LineParser {
    private final RunOutput output;
    private final NameTable names = new NameTable();
    private final ByteCursor cursor = new ByteCursor();
    private final Decorators decorators = new Decorators();
    private final RememberedBytes rowPrefix = new RememberedBytes();

    private int rowPrefixOffset;
    private MessageRouter run;

    public UnifiedParser(RunOutput output) {
        this.output = output;
        run = new MessageRouter(output, names);
    }

    /** Whether the line is enough to make a unified log. One that has nothing about GC gives no run. */
    public static boolean recognises(Line line) {
        return recognises(line, true);
    }

    /** Whether its words, and not its tags alone, are a JVM's. A program can tag its own lines {@code gc}. */
    public static boolean isProvedBy(Line line) {
        return recognises(line, false);
    }

    private static boolean recognises(Line line, boolean byTags) {
        ByteCursor cursor = new ByteCursor().reset(line);
        Decorators decorators = new Decorators();
        decorators.read(cursor);
        cursor.trimEnd();
        if (decorators.gcId >= 0
                || EpsilonLines.isAtLine(cursor)
                || (cursor.startsWith(SafepointLines.SAFEPOINT) && cursor.contains(SafepointLines.REACHING))) {
            return true;
        }
        String collector = HeaderLines.collector(cursor);
        if (decorators.layout == 0) { // The Shenandoah of JDK 8 starts with the same words.
            return collector != null && !collector.equals(Names.Collector.SHENANDOAH);
        }
        boolean isTagged = decorators.isAboutGc() && (decorators.hasLevel || decorators.hasClock());
        return collector != null
                || cursor.startsWith(ZgcLines.STATISTICS)
                || (decorators.hasClock() && cursor.startsWith(SafepointLines.STOPPED))
                || (isTagged && (byTags || HeaderLines.startKey(cursor) != null));
    }

    /** A reader of each line's timestamp, process id, GC id and decorators, as far as it has them. */
    public static Function<Line, LineStamp> stampReader() {
        ByteCursor cursor = new ByteCursor();
        Decorators decorators = new Decorators();
        return line -> {
            decorators.read(cursor.reset(line));
            return new LineStamp(
                    UnifiedClock.timeOf(decorators),
                    decorators.pid,
                    decorators.gcId,
                    decorators.layout,
                    cursor.position());
        };
    }

    /** Most of a detailed log is rows of phases. They need no time, so a row after a row skips its decorators. */
    @Override
    public void accept(Line line) {
        cursor.reset(line);

        if (rowPrefix.takeAt(cursor, line.start() + rowPrefixOffset) && cursor.peek() == ' ') {
            run.readRow(cursor, line);
        } else {
            readWhole(line);
        }
    }

    private void readWhole(Line line) {
        cursor.reset(line);
        decorators.read(cursor);
        if (decorators.gcId < 0 && decorators.topic == Decorators.Topic.UNTAGGED) {
            lookBehindOtherOutput(line);
        }
        int message = cursor.position();
        cursor.trimEnd();
        int end = cursor.end();
        while (!run.read(cursor, line, decorators)) {
            run.endAtRestart();
            run = new MessageRouter(output, names);
            cursor.reset(line.bytes(), message, end);
        }

        if (run.isInRows()) {
            rowPrefix.remember(cursor, decorators.topicStart, message);
            rowPrefixOffset = decorators.topicStart - line.start();
        } else {
            rowPrefix.forget();
        }
    }

    /** On standard output the JVM writes its line even if the program is in the middle of one. */
    private void lookBehindOtherOutput(Line line) {
        int message = cursor.position();
        int start = Decorators.findAfterOtherOutput(cursor);
        if (start < 0) {
            cursor.moveTo(message);
            return;
        }
        cursor.reset(line.bytes(), start, line.end());
        decorators.read(cursor);
    }

    @Override
    public void idle() {
        run.idle();
    }

    @Override
    public void gap(String where) {
        rowPrefix.forget();
        run.gap(where);
    }

    @Override
    public void end() {
        run.end();
    }
}
