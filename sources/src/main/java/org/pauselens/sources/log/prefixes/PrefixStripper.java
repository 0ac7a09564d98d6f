package org.pauselens.sources.log.prefixes;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LineStart;
import org.pauselens.sources.log.syntax.WrapperClock;
import org.pauselens.sources.log.syntax.WriterWords;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Removes whatever a platform put before the JVM's lines, by one rule. Many of those lines show where they begin. What
 * stands before that place is a prefix, and its {@link PrefixShape} is then taken off the lines that do not. The
 * shortest prefix counts, as the program may have left a line of its own unfinished.
 */
public final class PrefixStripper extends LineFilter {
    /** After this many longer prefixes in a row, it is the wrapper that has changed. */
    private static final int LONGER_TO_RELEARN = 8;

    private final JvmLineFinder finder = new JvmLineFinder();
    private final WriterNames writers = new WriterNames();
    private final WrapperClock clock = new WrapperClock();
    private final Landmarks landmarks = new Landmarks();

    /** The lines before the shape is known, which takes two of the JVM's unless the first has no prefix. */
    private final HeldLines held = new HeldLines();

    private @Nullable PrefixShape firstShape;
    private int firstLength;
    private @Nullable PrefixShape shape;
    private int longerInARow;

    /** The format of the JVM's latest line, if that had neither a prefix nor a process id. */
    private @Nullable LogFormat bareFormat;

    private String latestWriter = "";
    private long longLineNumber;
    private boolean sawLongPrefix;
    private boolean sawPauseEnd;
    private boolean warnedOfLostLines;

    public PrefixStripper(LineSink next) {
        super(next);
    }

    /** Whether the JVM's part of a line began past the limit, before any began within it. */
    public boolean sawLongPrefix() {
        return sawLongPrefix;
    }

    /** Whether a line ended a pause, before any showed where the JVM's part begins. */
    public boolean sawPauseEnd() {
        return sawPauseEnd;
    }

    @Override
    public void accept(Line line) throws IOException {
        if (line.isFragment()) {
            skipLongLine(line);
        } else if (bareFormat == LogFormat.UNIFIED && beginsWithClock(line)) {
            next.accept(
                    line.format(LogFormat.UNIFIED)); // Nearly every line of a plain log takes one of these two ways.
        } else if (bareFormat == LogFormat.LEGACY && continuesRecord(line)) {
            next.accept(line);
        } else if (shape != null) {
            strip(line, shape);
        } else {
            learnFrom(line);
        }
    }

    private static boolean beginsWithClock(Line line) {
        return line.firstByte() == '[' && line.length() > 1 && ByteCursor.isDigit(line.bytes()[line.start() + 1]);
    }

    private static boolean continuesRecord(Line line) {
        int first = line.firstByte();
        return first == ' ' || first == '-' || first == ',';
    }

    private void skipLongLine(Line fragment) throws IOException {
        if (fragment.number() != longLineNumber) {
            longLineNumber = fragment.number();
            String problem = fragment.inputName() + ": line " + fragment.number() + " is longer than the limit of "
                    + (LogLimits.LINE_BYTES >> 20) + " MB";
            if (finder.find(fragment) >= 0) {
                throw new InputException(problem + " and holds GC data; have the file's line ends been lost?");
            }
            warn(new InputWarning(
                    problem + " and was skipped", finder.find(fragment, fragment.start(), fragment.end()) >= 0));
        }
    }

    private void learnFrom(Line line) throws IOException {
        int index = finder.find(line);
        boolean isSecond = firstShape != null;
        if (index >= 0 && (!isSecond || index - line.start() < firstLength)) {
            firstShape = PrefixShape.of(line.bytes(), line.start(), index);
            firstLength = index - line.start();
        }
        if (firstShape != null && (firstShape.isNone() || (index >= 0 && isSecond) || !held.hasRoomFor(line))) {
            release();
            accept(line);
            return;
        }
        sawLongPrefix = sawLongPrefix || finder.find(line, line.start() + LogLimits.PREFIX_BYTES, line.end()) >= 0;
        sawPauseEnd = sawPauseEnd || landmarks.endsPause(line);
        Line lost = held.add(line);
        if (lost != null && !warnedOfLostLines && landmarks.endsPause(lost)) {
            warnedOfLostLines = true;
            warn(new InputWarning(
                    lost.inputName() + ": GC data at line " + lost.number() + " is skipped, as may be more: it is not"
                            + " clear where the JVM's part of the lines begins; cut off any prefix",
                    true));
        }
    }

    @Override
    protected void release() throws IOException {
        if (shape == null && firstShape != null) {
            shape = firstShape;
            for (Line line = held.poll(); line != null; line = held.poll()) {
                accept(line);
            }
        }
    }

    @Override
    public void end() throws IOException {
        release();
        for (Line line = held.poll(); line != null && !sawLongPrefix; line = held.poll()) {
            next.accept(line);
        }
        next.end();
    }

    private void strip(Line line, PrefixShape known) throws IOException {
        int index = finder.find(line);
        LogFormat format = finder.format();
        int knownEnd = known.endIn(line.bytes(), line.start(), line.end());
        if (format != null) {
            stripJvmLine(line, format, index, knownEnd);
        } else if (knownEnd < 0 || known.isNone()) {
            line.writer(line.writer().isEmpty() ? latestWriter : line.writer());
        } else {
            cut(line, knownEnd, knownEnd);
        }
        if (line.length() > 0) {
            next.accept(line);
        }
    }

    /** Takes a line whose JVM's part begins at an index, and whose prefix of the known shape ends at another. */
    private void stripJvmLine(Line line, LogFormat format, int index, int knownEnd) {
        LineStart start = finder.found();
        boolean isLonger = knownEnd >= 0
                && index > knownEnd
                && !PrefixShape.of(line.bytes(), knownEnd, index).isNone();
        longerInARow = isLonger ? longerInARow + (start.wasCertain(format) ? 1 : 0) : 0;
        int end = knownEnd;
        if (end < 0 || index < end || longerInARow == LONGER_TO_RELEARN || hasFewerBlanks(line, index, end)) {
            PrefixShape learnt = PrefixShape.of(line.bytes(), line.start(), index);
            shape = learnt;
            end = learnt.isNone() ? line.start() : index;
            isLonger = false;
            longerInARow = 0;
        }
        bareFormat = index == line.start() && start.numbers() == 0 && !start.wasAmbiguous() ? format : null;
        // Indentation means something in a legacy log.
        cut(line, end, format == LogFormat.LEGACY && !isLonger ? end : index);
        latestWriter = WriterWords.join(line.writer(), writers.process(line, start));
        line.writer(latestWriter).followsText(isLonger).format(start.wasAmbiguous() ? null : format);
    }

    /** Whether the shape was learnt from an indented line, and would take the indentation off others. */
    private boolean hasFewerBlanks(Line line, int index, int end) {
        return shape != null
                && shape.blanks() > 1
                && index == end
                && PrefixShape.of(line.bytes(), line.start(), index).blanks() < shape.blanks();
    }

    /** Makes the line begin at an index, and gives it the time and the writer that its prefix names. */
    private void cut(Line line, int prefixEnd, int index) {
        if (prefixEnd > line.start()) {
            Timestamp time = clock.find(line.bytes(), line.start(), prefixEnd);
            line.wrapperTime(time == null ? line.wrapperTime() : time)
                    .writer(WriterWords.join(
                            line.writer(), WriterNames.inPrefix(line, prefixEnd, clock.from(), clock.to())));
        }
        line.narrow(index, line.end());
    }
}
