package org.pauselens.sources.legacy;

import java.util.function.Function;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.Lines;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** Reads the logs of JDK 8 and earlier, and gives the events that a unified log of the same run would. */
public final class LegacyParser implements LineParser {
    private final Records records;
    private final G1Rows rows;
    private final Exits exits;
    private final PieceScanner scanner;
    private final UsualLines usual;
    private final Lines alone = new Lines(new Line());

    public LegacyParser(RunOutput output) {
        NameTable names = new NameTable();
        records = new Records(output, names);
        rows = records.run().rows();
        exits = records.exits();
        Prefix prefix = new Prefix();
        scanner = new PieceScanner(records, prefix, names);
        usual = new UsualLines(records, prefix, names);
    }

    /** Whether the line is certainly from such a log. */
    public static boolean recognises(Line line) {
        return Recognition.isCertain(line);
    }

    /** A reader of the timestamp and GC id with which each line begins, as far as it has them. */
    public static Function<Line, LineStamp> stampReader() {
        ByteCursor cursor = new ByteCursor();
        Prefix prefix = new Prefix();
        return line -> {
            prefix.clear(false);
            prefix.readAll(cursor.reset(line));
            return new LineStamp(
                    line.followsText() ? null : prefix.time(), -1, Math.max(-1, prefix.id()), 0, cursor.position());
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
        if (!readKnown(line)) {
            scanner.scan(line);
        }
    }

    private boolean readKnown(Line line) {
        if (line.followsText() || records.run().shenandoah().isInTable()) {
            return false;
        }
        alone.set(line.bytes(), line.start(), line.end(), line.number(), false);
        if (rows.isReading()) {
            rows.readKnown(alone);
            if (alone.start() > line.start()) {
                return true;
            }
        }
        UsualLine known = usual.find(alone);
        if (known == null) {
            usual.learn();
        } else {
            usual.read(known, line);
        }
        return known != null;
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
