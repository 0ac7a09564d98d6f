package org.pauselens.sources.legacy;

import org.pauselens.api.event.Gap;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** Reads the logs of JDK 8 and earlier, and gives the events that a unified log of the same run would. */
public final class LegacyParser implements LineParser {
    private final RunOutput output;
    private final Records records;
    private final G1Rows rows;
    private final Exits exits;
    private final PieceScanner scanner;

    public LegacyParser(RunOutput output) {
        this.output = output;
        NameTable names = new NameTable();
        records = new Records(output, names);
        rows = records.run().rows();
        exits = records.exits();
        scanner = new PieceScanner(records, names);
    }

    /** Whether the line is certainly from such a log. */
    public static boolean recognises(Line line) {
        return Recognition.isCertain(line);
    }

    /** The timestamp and GC id with which the line begins, as far as it has them. */
    public static LineStamp stamp(Line line) {
        Prefix prefix = new Prefix();
        prefix.readAll(new ByteCursor().reset(line));
        return new LineStamp(line.followsText() ? null : prefix.time(), -1, Math.max(-1, prefix.id()));
    }

    @Override
    public void accept(Line line) {
        if (exits.isHolding()) {
            if (exits.hold(line)) {
                return;
            }
            readHeldLines();
        }
        if (!rows.readKnown(line)) {
            scanner.scan(line);
        }
    }

    private void readHeldLines() {
        for (Line held = exits.release(); held != null; held = exits.release()) {
            scanner.scan(held);
        }
    }

    @Override
    public void idle() {
        records.run().idle();
    }

    @Override
    public void gap(Gap gap) {
        readHeldLines();
        records.tree().abandon("the end of the pause that begins here is missing, so it is not counted");
        records.run().interrupt();
        output.event(gap);
    }

    @Override
    public void end() {
        readHeldLines();
        records.end();
    }
}
