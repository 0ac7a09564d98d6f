package org.pauselens.sources.legacy;

import org.pauselens.api.event.Gap;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.RunOutput;

/** Reads the logs of JDK 8 and earlier. */
public final class LegacyParser implements LineParser {
    private final RunOutput output;

    public LegacyParser(RunOutput output) {
        this.output = output;
    }

    /** Whether the line is certainly from such a log. */
    public static boolean recognises(Line line) {
        return false;
    }

    /** What the line says about its place in a run. */
    public static LineStamp stamp(Line line) {
        return new LineStamp(null, -1, -1);
    }

    @Override
    public void accept(Line line) {}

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
