package org.pauselens.sources.log;

import org.pauselens.api.event.Names;
import org.pauselens.sources.legacy.LegacyParser;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.unified.UnifiedParser;

/** The two kinds of GC log that HotSpot has written. */
enum LogFormat {
    UNIFIED,
    LEGACY;

    String formatName() {
        return this == UNIFIED ? Names.Format.UNIFIED : Names.Format.LEGACY;
    }

    boolean recognises(Line line) {
        return this == UNIFIED ? UnifiedParser.recognises(line) : LegacyParser.recognises(line);
    }

    /** Whether the line says enough for a log to change to this format. */
    boolean isProvedBy(Line line) {
        return this == UNIFIED ? UnifiedParser.isProvedBy(line) : LegacyParser.recognises(line);
    }

    LineStamp stamp(Line line) {
        return this == UNIFIED ? UnifiedParser.stamp(line) : LegacyParser.stamp(line);
    }

    LineParser parser(RunOutput output) {
        return this == UNIFIED ? new UnifiedParser(output) : new LegacyParser(output);
    }
}
