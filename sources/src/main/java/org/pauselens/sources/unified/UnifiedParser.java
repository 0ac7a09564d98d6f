package org.pauselens.sources.unified;

import org.pauselens.api.event.Gap;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.Token;

/** Reads a unified log. So far it finds the run, and none of its events. */
public final class UnifiedParser implements LineParser {
    private static final Token GC_ID = Token.of("GC(");

    private final RunOutput output;

    public UnifiedParser(RunOutput output) {
        this.output = output;
    }

    /** Whether the line is certainly from a unified GC log. */
    public static boolean recognises(Line line) {
        return stamp(line).gcId() >= 0;
    }

    /** The line's timestamp, process id and GC id, as far as it has them. */
    public static LineStamp stamp(Line line) {
        ByteCursor cursor = new ByteCursor().reset(line);
        return new LineStamp(null, -1, cursor.skipPast(GC_ID) ? Math.max(-1, cursor.integer()) : -1);
    }

    @Override
    public void accept(Line line) {
        if (recognises(line)) {
            output.describe().pausesLogged(false);
        }
    }

    @Override
    public void idle() {}

    @Override
    public void gap(Gap gap) {
        output.event(gap);
    }

    @Override
    public void end() {
        output.endRun();
    }
}
