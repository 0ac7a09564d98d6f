package org.pauselens.sources.legacy;

import java.util.function.Function;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** Reads the logs of JDK 8 and earlier, and gives the events that a unified log of the same run would. */
public final class LegacyParser implements LineParser {
    private final RecordStarter records;

    private final ExitFinder exits;
    private final PieceScanner scanner;

    public LegacyParser(RunOutput output) {
        NameTable names = new NameTable();
        records = new RecordStarter(output, names);

        exits = records.exits();
        scanner = new PieceScanner(records, new RecordStamps(), names);
    }

    /** Whether the line is certainly from such a log. */
    public static boolean recognises(Line line) {
        return LegacyRecognition.isCertain(line);
    }

    /** A reader of the timestamp and GC id with which each line begins, as far as it has them. */
    public static Function<Line, LineStamp> stampReader() {
        ByteCursor cursor = new ByteCursor();
        RecordStamps stamps = new RecordStamps();
        return line -> {
            stamps.clear(false);
            stamps.readAll(cursor.reset(line));
            return new LineStamp(
                    line.followsText() ? null : stamps.time(), -1, Math.max(-1, stamps.id()), 0, cursor.position());
        };
    }

    @Override
    public void accept(Line line) {
        if (exits.isHolding()) {
            if (exits.hold(line)) {
                return;
            }
            readHeldLines();
        }
        scanner.scan(line);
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
    public void gap(String where) {
        readHeldLines();
        records.tree().abandon("the end of the pause that begins here is missing, so it is not counted", true);
        records.run().linesLost(where);
    }

    @Override
    public void end() {
        readHeldLines();
        records.endRun();
    }
}
