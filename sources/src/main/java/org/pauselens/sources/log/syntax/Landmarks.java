package org.pauselens.sources.log.syntax;

import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeapPrintout;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.Token;

/** Knows the lines of either format that mark a place in a JVM's life. */
public final class Landmarks {
    private static final Token GC_ID = Token.of("GC(");
    private static final Token DECORATORS_END = Token.of("] ");
    private static final Token USING = Token.of("Using ");
    private static final Token SECONDS = Token.of(" secs]");
    private static final Token LEGACY_MILLIS = Token.of(" ms]");
    private static final Token MILLIS = Token.of("ms");
    private static final Token PAUSE = Token.of("Pause ");
    private static final Token IMAGE_PAUSE = Token.of("l GC (");
    private static final Token SHENANDOAH_PAUSE = Token.of("[Pause ");
    private static final Token USED = Token.of(" used");
    private static final Token KILOBYTES = Token.of("K, ");
    private static final Token JRE = Token.of(" JRE (");
    private static final Token CREATED = Token.of(" GC log file created ");
    private static final Token SAVED = Token.of(" Saved as ");
    private static final Token STOPPED = Token.of("Total time for which application threads");
    private static final Token WERE_STOPPED = Token.of("threads were stopped: ");
    private static final Token STOPPING = Token.of("Stopping threads took");
    private static final Token RUNNING = Token.of("Application time: ");
    private static final Token[] FIRST_PAUSES = {
        Token.of("Pause Young"),
        Token.of("Pause Full"),
        Token.of("Pause Incremental GC ("),
        Token.of("Incremental GC ("),
        Token.of("Full GC ("),
        Token.of("Pause Init Mark"),
        Token.of("Pause Mark Start"),
        Token.of("y: Pause Mark Start"),
        Token.of("Y: Pause Mark Start")
    };
    private static final Token[] AFTER_LEGACY_BANNER = {Token.of("Memory: "), Token.of("CommandLine flags: -")};

    private static final Token CONCURRENT = Token.of("GC concurrent-");
    private static final Token[] PAUSE_RECORDS = {Token.of("GC"), Token.of("Full GC"), Token.of("Pause ")};
    private static final Token[] COLLECTORS = {
        Token.of("G1"),
        Token.of("Serial"),
        Token.of("Parallel"),
        Token.of("Concurrent Mark Sweep"),
        Token.of("The Z "),
        Token.of("Shenandoah"),
        Token.of("Epsilon")
    };
    private static final Token[] BEFORE_COLLECTOR = {
        Token.of("Initializing The Z "),
        Token.of("Heap region size: "),
        Token.of("CardTable entry size: "),
        Token.of("Min heap equals to max heap"),
        Token.of("Heuristics ergonomically sets "),
        Token.of("-XX:+PrintGC")
    };

    /** Words that only one collector writes, for each collector. */
    private static final Token[][] COLLECTOR_WORDS = {
        {Token.of("(G1 "), Token.of("[GC pause"), Token.of(") Eden regions: "), Token.of("Pause Cleanup")},
        {Token.of("Pause Mark "), Token.of("Pause Relocate Start"), Token.of("or Collection (")},
        {Token.of("Pause Init "), Token.of("Pause Final "), Token.of("Pause Degenerated")},
        {Token.of("PSYoungGen")},
        {Token.of("ParNew")},
        {Token.of("DefNew")}
    };

    private final ByteCursor cursor = new ByteCursor();

    /** Whether it is the line that a JVM writes once, as it starts: its collector, or in a legacy log its version. */
    public boolean isBanner(Line line, LogFormat format) {
        if (format == LogFormat.LEGACY) {
            return Character.isLetter(cursor.reset(line).peek()) && cursor.contains(JRE);
        }
        return message(line).take(USING) && cursor.startsWithAny(COLLECTORS);
    }

    /** Whether it is a banner, or one of the lines that can come before that in a unified log. */
    public boolean opensJvm(Line line, LogFormat format) {
        return isBanner(line, format)
                || (format == LogFormat.UNIFIED && message(line).startsWithAny(BEFORE_COLLECTOR));
    }

    /** Whether it is one of the lines above a legacy log's first record. */
    public boolean isLegacyHeader(Line line) {
        return cursor.reset(line).startsWithAny(AFTER_LEGACY_BANNER)
                || isBanner(line, LogFormat.LEGACY)
                || isRotationStart(line);
    }

    /** How many more brackets it opens than it closes. A legacy record goes on until all are closed. */
    public int openedBrackets(Line line) {
        int opened = 0;
        for (int i = line.start(); i < line.end(); i++) {
            opened += line.bytes()[i] == '[' ? 1 : line.bytes()[i] == ']' ? -1 : 0;
        }
        return opened;
    }

    /** Whether it is about a pause that is the first or only one of its collection, in a unified log. */
    public boolean takesNewId(Line line, LineStamp stamp) {
        return cursor.reset(line.bytes(), stamp.messageIndex(), line.end()).startsWithAny(FIRST_PAUSES);
    }

    /** Whether it begins a legacy log's record of a pause or of a safepoint. */
    public boolean stopsTheWorld(Line line, LineStamp stamp) {
        cursor.reset(line.bytes(), stamp.messageIndex(), line.end());
        return cursor.startsWith(STOPPED) || (cursor.take('[') && isAtPauseRecord());
    }

    /** Whether it ends a pause, in either format. */
    public boolean endsPause(Line line) {
        return endsLegacyRecord(line) || isMeasured(line, LogFormat.UNIFIED);
    }

    /** Whether two such lines in a row may rightly be alike, as those of short safepoints in one millisecond can be. */
    public boolean mayRepeat(Line line) {
        if (!cursor.reset(line).skipPast(WERE_STOPPED)) {
            return cursor.contains(RUNNING);
        }
        return cursor.decimal(ByteCursor.NANOS_PER_SECOND) < ByteCursor.NANOS_PER_MILLI || !cursor.contains(STOPPING);
    }

    /** A number that is the same for all lines that betray the same collector, or -1. */
    public int collector(Line line) {
        cursor.reset(line);
        for (int collector = 0; collector < COLLECTOR_WORDS.length; collector++) {
            for (Token words : COLLECTOR_WORDS[collector]) {
                if (cursor.contains(words)) {
                    return collector;
                }
            }
        }
        return -1;
    }

    /** Whether it heads the summary of the heap that a JVM writes as it exits. */
    public boolean isExit(Line line) {
        return HeapPrintout.isHeading(message(line));
    }

    /** Whether it holds a measured duration, which another JVM is unlikely to repeat. */
    public boolean isMeasured(Line line, LogFormat format) {
        cursor.reset(line).trimEnd();
        return format == LogFormat.LEGACY
                ? cursor.contains(SECONDS) || (cursor.endsWith(LEGACY_MILLIS) && cursor.contains(PAUSE))
                : cursor.endsWith(MILLIS)
                        && (cursor.contains(PAUSE) || cursor.contains(IMAGE_PAUSE))
                        && cursor.contains(GC_ID);
    }

    /** Whether it closes a bracket as only a legacy log does: with seven decimals of a second, or as Shenandoah's pause. */
    public boolean endsLegacyRecord(Line line) {
        int point = cursor.reset(line).indexOf(SECONDS) - ".0123456".length();
        if (point < line.start()) {
            return cursor.endsWith(LEGACY_MILLIS) && cursor.contains(SHENANDOAH_PAUSE);
        }
        cursor.moveTo(point);
        return cursor.atFraction();
    }

    /** Whether it could be one of the last lines of a record or of a heap summary. */
    public boolean isTailOfRecord(Line line) {
        cursor.reset(line);
        return cursor.contains(SECONDS)
                || cursor.endsWith(LEGACY_MILLIS)
                || (cursor.contains(USED) && cursor.contains(KILOBYTES));
    }

    /** Whether it gives the time for which threads were stopped, as both formats can with no stamp before it. */
    public boolean isStoppedTime(Line line) {
        return cursor.reset(line).startsWith(STOPPED);
    }

    /** Whether it opens a legacy log's record of a pause. */
    public boolean opensRecord(Line line) {
        return cursor.reset(line).skipPast('[') && isAtPauseRecord();
    }

    private boolean isAtPauseRecord() {
        return cursor.startsWithAny(PAUSE_RECORDS) && !cursor.startsWith(CONCURRENT);
    }

    /** Whether it is the dated line with which JDK 7 and 8 begin a file after rotating. */
    public boolean isRotationStart(Line line) {
        return ByteCursor.isDigit(cursor.reset(line).peek()) && cursor.contains(CREATED);
    }

    /** Whether it is the dated line with which they end one. */
    public boolean isRotationEnd(Line line) {
        return ByteCursor.isDigit(cursor.reset(line).peek()) && cursor.contains(SAVED);
    }

    /** The number of the file that such a line ends by naming, or a negative one. */
    public long fileNumber(Line line) {
        cursor.moveTo(Math.max(line.start(), cursor.reset(line).lastIndexOf('.') + 1));
        return cursor.integer();
    }

    private ByteCursor message(Line line) {
        cursor.reset(line).trimEnd();
        if (cursor.peek() == '[') {
            cursor.skipPast(DECORATORS_END);
        }
        return cursor;
    }
}
