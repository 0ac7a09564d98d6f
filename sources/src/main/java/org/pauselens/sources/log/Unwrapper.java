package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeapSummary;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.Token;

/**
 * Removes whatever a platform put before the JVM's lines, by one rule. Many of those lines show where they begin (see
 * {@link LineStart}); what stands before the leftmost such place is a prefix, and its {@link PrefixShape} is then taken
 * off the lines that do not. The shortest prefix counts, as the program may have left a line of its own unfinished.
 */
final class Unwrapper {
    /** After this many longer prefixes in a row, it is the wrapper that has changed. */
    private static final int LONGER_TO_RELEARN = 8;

    private static final Token AGES = Token.of("Desired survivor size ");

    private final JvmLines sink;
    private final ByteCursor cursor = new ByteCursor();
    private final Envelopes envelopes = new Envelopes(this);
    private final LineStart lineStart = new LineStart();
    private final Origins origins = new Origins();
    private final WrapperClock clock = new WrapperClock();
    private final ForeignLogs foreign = new ForeignLogs();
    private final HeldLines beforeFirst = new HeldLines();
    private final Landmarks landmarks = new Landmarks();
    private @Nullable PrefixShape shape;
    private boolean sawLongPrefix;
    private boolean warnedOfLostLines;

    /** The origin of the first line of the JVM's, until a second has borne its prefix out. */
    private @Nullable String onlyOrigin;

    private int longerInARow;
    private @Nullable LogFormat found;
    private boolean bareUnified;
    private boolean bareLegacy;
    /** The stamps of the last line of a legacy log that had no prefix. */
    private @Nullable Outline bareStamps;

    /** Where the lines that take a short cut end up, if the sink can say. */
    private @Nullable LineParser bareParser;

    Unwrapper(JvmLines sink) {
        this.sink = sink;
    }

    JvmLines sink() {
        return sink;
    }

    /** The parser of a legacy log, if the latest of its lines had no prefix. */
    @Nullable
    LineParser bareLegacyParser() {
        return bareLegacy ? bareParser : null;
    }

    /** Takes a line as it is in the file, which is not empty. */
    void accept(Line line) {
        // Nearly every line of a plain log takes this short cut.
        byte first = line.bytes()[line.start()];
        boolean isBare = bareUnified
                ? first == '[' && hasClockFirst(line)
                : bareLegacy && (first == ' ' || continuesRecord(line, first));
        LineParser parser = bareParser;
        if (parser != null && (isBare || isSurelyLegacy(line))) {
            parser.accept(line);
        } else {
            route(line, isBare);
        }
    }

    private void route(Line line, boolean isBare) {
        if (isBare && bareUnified) {
            sink.start(line, "", LogFormat.UNIFIED);
        } else if (isBare) {
            sink.other(line, "");
        } else if (!envelopes.open(line)) {
            acceptOpened(line);
        }
        bareParser = sink.parserFor(bareUnified ? LogFormat.UNIFIED : LogFormat.LEGACY);
    }

    private static boolean hasClockFirst(Line line) {
        return line.start() + 1 < line.end() && ByteCursor.isDigit(line.bytes()[line.start() + 1]);
    }

    private boolean continuesRecord(Line line, byte first) {
        return first == '-'
                || first == ','
                || (first == 'D' && cursor.reset(line).startsWith(AGES));
    }

    /** Whether the line is stamped as the last one was, or is the first or last of a summary of the heap. */
    private boolean isSurelyLegacy(Line line) {
        return bareLegacy
                && ((bareStamps != null && bareStamps.isAt(line.bytes(), line.start(), line.end()))
                        || HeapSummary.framesPause(cursor.reset(line)));
    }

    /** Takes the beginning of a line that is too long to read. */
    void acceptTooLong(Line line) {
        String problem = line.inputName() + ": line " + line.number() + " is longer than the limit of "
                + (LogLimits.LINE_BYTES >> 20) + " MB";
        if (find(line) >= 0) {
            sink.pastLimit(problem + " and holds GC data; have the file's line ends been lost?");
        } else {
            sink.warn(problem + " and was skipped");
        }
    }

    /** Takes a line that is in no envelope, or no longer. */
    void acceptOpened(Line line) {
        int index = find(line);
        LogFormat format = found;
        PrefixShape known = shape;
        int end = known == null ? -1 : known.endIn(line.bytes(), line.start(), line.end());
        if (format == null) {
            if (known == null) {
                hold(line);
            } else {
                sink.other(line, end < 0 ? origins.latest() : strip(line, end, end));
            }
            return;
        }
        acceptStart(line, format, index, end);
    }

    /** Keeps a line until another shows what prefix to take off it. */
    private void hold(Line line) {
        foreign.inspect(line);
        sawLongPrefix = sawLongPrefix || find(line, line.start() + LogLimits.PREFIX_BYTES, line.end()) >= 0;
        Line lost = beforeFirst.add(line);
        if (lost != null
                && !warnedOfLostLines
                && (landmarks.endsLegacyRecord(lost) || landmarks.isMeasured(lost, LogFormat.UNIFIED))) {
            warnedOfLostLines = true;
            sink.warn(lost.inputName() + ": GC data at line " + lost.number() + " is skipped, as may be more: it is"
                    + " not clear where the JVM's part of the lines begins; cut off any prefix");
        }
    }

    /** Takes a line whose JVM's part begins at an index, and whose prefix of the known shape ends at another. */
    private void acceptStart(Line line, LogFormat format, int index, int knownEnd) {
        boolean longer = knownEnd >= 0
                && index > knownEnd
                && !PrefixShape.of(line.bytes(), knownEnd, index).isNone();
        longerInARow = longer ? longerInARow + (lineStart.wasCertain(format) ? 1 : 0) : 0;
        String mistaken = index < knownEnd || knownEnd < 0 ? onlyOrigin : null;
        boolean isFirst = shape == null;
        int end = knownEnd;
        if (end < 0 || index < end || longerInARow == LONGER_TO_RELEARN || hasFewerBlanks(line, index, end)) {
            end = learn(line, index).isNone() ? line.start() : index;
            longer = false;
        }
        boolean ambiguous = lineStart.wasAmbiguous();
        openShortCut(index == line.start() && lineStart.numbers() == 0 && !ambiguous ? format : null, index);
        // Indentation means something in a legacy log.
        String origin = strip(line, end, format == LogFormat.LEGACY && !longer ? end : index);
        line.followsText(longer);
        origin = origins.withProcess(origin, line, lineStart);
        onlyOrigin = isFirst ? origin : null;
        if (mistaken != null) {
            sink.correctOrigin(mistaken, origin);
        }
        if (ambiguous) {
            sink.other(line, origin);
        } else {
            sink.start(line, origin, format);
        }
    }

    /** Takes the format of a line that has no prefix, or null for any other line. */
    private void openShortCut(@Nullable LogFormat format, int index) {
        bareUnified = format == LogFormat.UNIFIED;
        bareLegacy = format == LogFormat.LEGACY;
        bareStamps = bareLegacy ? lineStart.stamps(index) : null;
    }

    /** Whether the shape was learnt from an indented line, and would take the indentation off others. */
    private boolean hasFewerBlanks(Line line, int index, int end) {
        return shape != null
                && shape.blanks() > 1
                && index == end
                && PrefixShape.of(line.bytes(), line.start(), index).blanks() < shape.blanks();
    }

    /** Delivers what is still held, unless it is to be refused for its prefix. */
    void end() {
        envelopes.flush();
        for (Line held = beforeFirst.poll(); held != null && !sawLongPrefix; held = beforeFirst.poll()) {
            sink.other(held, "");
        }
    }

    /** Why the input is no GC log, given that it is none. */
    String refusal(boolean binary) {
        return foreign.refusal(binary, sawLongPrefix);
    }

    private PrefixShape learn(Line line, int index) {
        PrefixShape learnt = PrefixShape.of(line.bytes(), line.start(), index);
        shape = learnt;
        foreign.inspect(line);
        longerInARow = 0;
        for (Line held = beforeFirst.poll(); held != null; held = beforeFirst.poll()) {
            int end = Math.max(held.start(), learnt.endIn(held.bytes(), held.start(), held.end()));
            sink.other(held, strip(held, end, end));
        }
        return learnt;
    }

    /** Makes the line begin at an index, gives it its prefix's time, and returns the origin that the prefix names. */
    private String strip(Line line, int prefixEnd, int index) {
        if (index == line.start()) {
            return origins.of(line, index, -1, -1);
        }
        Timestamp own = clock.find(line.bytes(), line.start(), prefixEnd);
        Timestamp time = own == null ? line.wrapperTime() : own;
        String origin = origins.of(line, prefixEnd, clock.from(), clock.to());
        boolean terminated = line.terminated();
        line.set(line.bytes(), index, line.end(), line.number())
                .wrapperTime(time)
                .terminated(terminated);
        return origin;
    }

    /** The leftmost index at which a line of the JVM's begins, or -1. It sets {@link #found}. */
    private int find(Line line) {
        return find(line, line.start(), Math.min(line.end(), line.start() + LogLimits.PREFIX_BYTES));
    }

    private int find(Line line, int from, int limit) {
        byte[] bytes = line.bytes();
        int start = line.start();
        for (int i = from; i < limit; i++) {
            found = mayBegin(bytes, start, i) ? lineStart.at(line, i) : null;
            if (found != null) {
                if (found == LogFormat.LEGACY && i > start && isInsideRecord(line, i)) {
                    break;
                }
                return i;
            }
        }
        found = null;
        return -1;
    }

    private static boolean mayBegin(byte[] bytes, int start, int index) {
        byte first = bytes[index];
        if (index == start || first == '[') {
            return true;
        }
        byte before = bytes[index - 1];
        if (ByteCursor.isDigit(first)) {
            boolean inTimeOfDay = before == ':' && index - start >= 4 && bytes[index - 4] == ':';
            return !ByteCursor.isDigit(before) && !inTimeOfDay && before != '.' && before != ',';
        }
        boolean afterColourCode = before == 'm' && index - start >= 2 && ByteCursor.isDigit(bytes[index - 2]);
        return (first == '{' || first == '#' || (first >= 'A' && first <= 'Z'))
                && (afterColourCode || !Character.isLetterOrDigit(before));
    }

    /** Whether what stands before an index is the rest of a legacy record, into which another thread has written. */
    private static boolean isInsideRecord(Line line, int index) {
        String before = new String(line.bytes(), line.start(), index - line.start(), ISO_8859_1);
        int arrow = before.lastIndexOf("->");
        return (arrow > 0 && "BKMG)".indexOf(before.charAt(arrow - 1)) >= 0)
                || before.contains(" secs")
                || before.contains(" bytes")
                || before.contains("(promotion failed")
                || before.contains("(concurrent mode")
                || before.contains("(to-space")
                || (before.lastIndexOf('[') > before.lastIndexOf(']') && !before.contains("\u001b["));
    }
}
