package org.pauselens.sources.log.syntax;

import java.util.function.Function;
import org.pauselens.sources.legacy.EarlyImageParser;
import org.pauselens.sources.legacy.LegacyParser;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.unified.UnifiedParser;
import org.pauselens.sources.unified.phases.PhaseNesting;

/** Asks the parser of a format about one line. */
public final class Grammar {
    private Grammar() {}

    /** Whether the line is enough to make a log of that format. */
    public static boolean recognises(LogFormat format, Line line) {
        return format == LogFormat.UNIFIED ? UnifiedParser.recognises(line) : recognisesBrackets(line);
    }

    private static boolean recognisesBrackets(Line line) {
        return LegacyParser.recognises(line) || isAtEarlyImageLine(new ByteCursor().reset(line));
    }

    /** Whether a line of an early native image begins at the cursor. Up to its parser, it passes for a legacy line. */
    public static boolean isAtEarlyImageLine(ByteCursor cursor) {
        return EarlyImageParser.isAtOwnLine(cursor);
    }

    /** Whether the line says enough for a log to change to that format. */
    public static boolean proves(LogFormat format, Line line) {
        return format == LogFormat.UNIFIED ? UnifiedParser.isProvedBy(line) : recognisesBrackets(line);
    }

    /** Whether a unified log has a phase of that name as a step of a full collection, which is inside no other. */
    public static boolean isStage(String phase) {
        return PhaseNesting.isStage(phase);
    }

    /** A reader of the stamps with which lines of that format begin. Keep it, as it is quicker on a line like the last. */
    public static Function<Line, LineStamp> stampReader(LogFormat format) {
        return format == LogFormat.UNIFIED ? UnifiedParser.stampReader() : LegacyParser.stampReader();
    }
}
