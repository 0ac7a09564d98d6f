package org.pauselens.sources.legacy;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.legacy.model.BracketLabel;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.model.SpaceSizes;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Token;

/** Reads what an opening bracket begins. */
final class BracketReader {
    private static final Token ARROW = Token.of("->");
    private static final Token SYS = Token.of(" sys=");
    private static final Token REAL = Token.of(" real=");
    private static final Token SECS = Token.of(" secs]");
    private static final Token SURVIVORS = Token.of(" Survivors: ");
    private static final Token HEAP = Token.of(" Heap: ");

    private final ByteCursor cursor;
    private final RecordStamps stamps;
    private final NameTable names;
    private final RecordStarter records;
    private final BracketTree tree;
    private final CurrentRun run;

    /** Whether the next CPU times in this line are those of a CMS phase that has just been written. */
    private boolean awaitsConcurrentTimes;

    BracketReader(ByteCursor cursor, RecordStamps stamps, NameTable names, RecordStarter records) {
        this.cursor = cursor;
        this.stamps = stamps;
        this.names = names;
        this.records = records;
        tree = records.tree();
        run = records.run();
    }

    void beginLine() {
        awaitsConcurrentTimes = false;
    }

    /** Reads on from just after the bracket. Returns whether its label is known. */
    boolean read(Line line) {
        BracketLabel label = BracketLabel.at(cursor);
        switch (label.role()) {
            case TIMES -> readTimes(label);
            case G1_SIZES -> readG1Sizes(line, label);
            case CONCURRENT -> readConcurrent(line, label);
            case ERGONOMICS -> skipErgonomics(line);
            case UNKNOWN -> readUnknown(line);
            default -> readKnown(line, label);
        }
        return label.role() != BracketRole.UNKNOWN;
    }

    private void readKnown(Line line, BracketLabel label) {
        int leafEnd = label.timed() ? OpeningBracket.untimedLeafEnd(cursor) : -1;
        if (leafEnd >= 0) {
            int end = cursor.end();
            cursor.endAt(leafEnd);
            if (label.role().isPause() && (cursor.contains(ARROW) || (stamps.hasTime() && cursor.indexOf(',') >= 0))) {
                tree.warnOfLostPause(line, "a pause whose duration cannot be read is not counted");
            }
            cursor.endAt(end);
            cursor.moveTo(leafEnd + 1);
        } else if (label.role().isPause()) {
            if (isPossible(label) && (stamps.hasTime() || OpeningBracket.continuesAsAPause(cursor, label))) {
                openPause(line, label);
            } else {
                readUnknown(line);
            }
        } else if (label.role() == BracketRole.SHENANDOAH_CONCURRENT) {
            openShenandoahPhase(line, label);
        } else if (label.role() == BracketRole.YOUNG && tree.pause() == null && standsAlone(label)) {
            openPause(line, BracketLabel.BARE_PAR_NEW);
        } else {
            boolean isPhase = label.role() == BracketRole.PHASE || label.role() == BracketRole.ASIDE;
            String name = isPhase ? name(true) : label.token().toString();
            cursor.skip(isPhase ? 0 : label.token().length());
            tree.open(new Bracket(label, name, line.number(), stamps.hasTime()));
        }
    }

    /** Shenandoah's labels are everyday words, so they count only where no other collector has shown itself. */
    private boolean isPossible(BracketLabel label) {
        String collector = run.facts().collector();
        return !Names.Collector.SHENANDOAH.equals(label.collector())
                || stamps.hasTime()
                || Names.Collector.SHENANDOAH.equals(collector)
                || (collector == null && label.role().isPause());
    }

    /** Whether sizes follow the label with no colon between. */
    private boolean standsAlone(BracketLabel label) {
        int start = cursor.position();
        boolean alone = cursor.take(BracketLabel.BARE_PAR_NEW.token())
                && cursor.skipSpaces() > 0
                && SpaceSizes.read(cursor) != null;
        cursor.moveTo(start);
        return alone && label.timed();
    }

    private void openPause(Line line, BracketLabel label) {
        String name = label.token().toString();
        if (label.role() == BracketRole.SHENANDOAH_PAUSE) {
            name = name(false);
        } else {
            cursor.skip(label.token().length());
        }
        PauseRecord record = records.openPause(line, stamps, label, name);
        awaitsConcurrentTimes = false;
        NoteReader.readTitle(cursor, names, record);
    }

    private void openShenandoahPhase(Line line, BracketLabel label) {
        int first = cursor.at(cursor.position() + label.token().length());
        if (tree.pause() != null || !isPossible(label) || first < 'a' || first > 'z') {
            readUnknown(line);
            return;
        }
        Timestamp time = records.begin(line, stamps, false);
        run.concurrent().shenandoahOpened(time);
        tree.open(new Bracket(label, name(false), line.number(), stamps.hasTime()));
    }

    private void readUnknown(Line line) {
        PauseRecord held = run.heldPause();
        int start = cursor.position();
        if (held != null && run.rows().isReading() && cursor.skipSpaces() > 0) {
            SpaceSizes sizes = SpaceSizes.read(cursor); // JDK 6 ends the rows with the heap alone.
            if (sizes != null && cursor.take(']')) {
                held.root.sizes = sizes;
                run.rows().finish(held);
                return;
            }
            cursor.moveTo(start);
        }
        int leafEnd = OpeningBracket.untimedLeafEnd(cursor);
        if (leafEnd >= 0) {
            cursor.moveTo(leafEnd + 1);
        } else if (Character.isLetter(cursor.peek())) {
            boolean stamped = stamps.hasTime();
            tree.open(new Bracket(BracketLabel.UNKNOWN, stamped ? name(true) : "", line.number(), stamped));
        }
    }

    private void skipErgonomics(Line line) {
        int close = cursor.indexOfEither('[', ']');
        if (close >= 0 && cursor.at(close) == ']') {
            cursor.moveTo(close + 1);
        } else {
            readUnknown(line);
        }
    }

    private String name(boolean withParentheses) {
        int start = cursor.position();
        cursor.moveTo(OpeningBracket.nameEnd(cursor, withParentheses));
        return names.name(cursor, start, cursor.position());
    }

    private void readConcurrent(Line line, BracketLabel label) {
        cursor.skip(label.token().length());
        int close = cursor.indexOfEither('[', ']');
        if (close < 0 || cursor.at(close) == '[') {
            return;
        }
        Timestamp time = records.begin(line, stamps, false);
        run.facts().sawCollector(label.collector());
        int end = cursor.end();
        cursor.endAt(close);
        String step = name(false);
        awaitsConcurrentTimes = cursor.peek() == ':';
        run.concurrent().read(step, cursor, time == null ? run.wrapperTime(line) : time, stamps.id());
        cursor.endAt(end);
        cursor.moveTo(close + 1);
    }

    private void readTimes(BracketLabel label) {
        cursor.skip(label.token().length());
        long userNanos = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
        long systemNanos = cursor.take(SYS) ? cursor.decimal(ByteCursor.NANOS_PER_SECOND) : ByteCursor.NONE;
        cursor.take(',');
        long realNanos = cursor.take(REAL) ? cursor.decimal(ByteCursor.NANOS_PER_SECOND) : ByteCursor.NONE;
        if (cursor.take(SECS) && !awaitsConcurrentTimes) {
            run.endTrailer(userNanos, systemNanos, realNanos);
        }
        awaitsConcurrentTimes = false;
    }

    private void readG1Sizes(Line line, BracketLabel label) {
        cursor.skip(label.token().length());
        SpaceSizes eden = SpaceSizes.read(cursor);
        SpaceSizes survivors = cursor.take(SURVIVORS) ? SpaceSizes.read(cursor) : null;
        SpaceSizes heap = cursor.take(HEAP) ? SpaceSizes.read(cursor) : null;
        if (run.heldPause() == null) {
            return;
        } else if (eden == null || survivors == null || heap == null || !cursor.take(']')) {
            tree.warn(line, "cannot read the sizes of the heap");
            return;
        }
        run.setG1Sizes(eden.occupancy(), survivors.occupancy(), heap);
    }
}
