package org.pauselens.sources.legacy;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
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
    private final Prefix prefix;
    private final NameTable names;
    private final Records records;
    private final BracketTree tree;
    private final CurrentRun run;

    /** Whether the next CPU times in this line are those of a CMS phase that has just been written. */
    private boolean awaitsConcurrentTimes;

    BracketReader(ByteCursor cursor, Prefix prefix, NameTable names, Records records) {
        this.cursor = cursor;
        this.prefix = prefix;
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
        Label label = Label.at(cursor);
        switch (label.role()) {
            case TIMES -> readTimes(label);
            case G1_SIZES -> readG1Sizes(line, label);
            case CONCURRENT -> readConcurrent(line, label);
            case ERGONOMICS -> skipErgonomics(line);
            case UNKNOWN -> readUnknown(line);
            default -> readKnown(line, label);
        }
        return label.role() != Role.UNKNOWN;
    }

    private void readKnown(Line line, Label label) {
        int leafEnd = label.timed() ? Opening.untimedLeafEnd(cursor) : -1;
        if (leafEnd >= 0) {
            int end = cursor.end();
            cursor.endAt(leafEnd);
            if (label.role().isPause() && (cursor.contains(ARROW) || (prefix.hasTime() && cursor.indexOf(',') >= 0))) {
                tree.warnOfLostPause(line, "a pause whose duration cannot be read is not counted");
            }
            cursor.endAt(end);
            cursor.moveTo(leafEnd + 1);
        } else if (label.role().isPause()) {
            if (isPossible(label) && (prefix.hasTime() || Opening.continuesAsAPause(cursor, label))) {
                openPause(line, label);
            } else {
                readUnknown(line);
            }
        } else if (label.role() == Role.SHENANDOAH_CONCURRENT) {
            openShenandoahPhase(line, label);
        } else if (label.role() == Role.YOUNG && tree.pause() == null && standsAlone(label)) {
            openPause(line, Label.BARE_PAR_NEW);
        } else {
            boolean isPhase = label.role() == Role.PHASE || label.role() == Role.ASIDE;
            String name = isPhase ? name(true) : label.token().toString();
            cursor.skip(isPhase ? 0 : label.token().length());
            tree.open(new Bracket(label, name, line.number(), prefix.hasTime()));
        }
    }

    /** Shenandoah's labels are everyday words, so they count only where no other collector has shown itself. */
    private boolean isPossible(Label label) {
        String collector = run.facts().collector();
        return !Names.Collector.SHENANDOAH.equals(label.collector())
                || prefix.hasTime()
                || Names.Collector.SHENANDOAH.equals(collector)
                || (collector == null && label.role().isPause());
    }

    /** Whether sizes follow the label with no colon between. */
    private boolean standsAlone(Label label) {
        int start = cursor.position();
        boolean alone =
                cursor.take(Label.BARE_PAR_NEW.token()) && cursor.skipSpaces() > 0 && Sizes.read(cursor) != null;
        cursor.moveTo(start);
        return alone && label.timed();
    }

    private void openPause(Line line, Label label) {
        String name = label.token().toString();
        if (label.role() == Role.SHENANDOAH_PAUSE) {
            name = name(false);
        } else {
            cursor.skip(label.token().length());
        }
        PauseRecord record = records.openPause(line, prefix, label, name);
        awaitsConcurrentTimes = false;
        Notes.readTitle(cursor, names, record);
    }

    private void openShenandoahPhase(Line line, Label label) {
        int first = cursor.at(cursor.position() + label.token().length());
        if (tree.pause() != null || !isPossible(label) || first < 'a' || first > 'z') {
            readUnknown(line);
            return;
        }
        Timestamp time = records.begin(line, prefix, false);
        run.concurrent().shenandoahOpened(time);
        tree.open(new Bracket(label, name(false), line.number(), prefix.hasTime()));
    }

    private void readUnknown(Line line) {
        PauseRecord held = run.heldPause();
        int start = cursor.position();
        if (held != null && run.rows().isReading() && cursor.skipSpaces() > 0) {
            Sizes sizes = Sizes.read(cursor); // JDK 6 ends the rows with the heap alone.
            if (sizes != null && cursor.take(']')) {
                held.root.sizes = sizes;
                run.rows().finish(held);
                return;
            }
            cursor.moveTo(start);
        }
        int leafEnd = Opening.untimedLeafEnd(cursor);
        if (leafEnd >= 0) {
            cursor.moveTo(leafEnd + 1);
        } else if (Character.isLetter(cursor.peek())) {
            boolean stamped = prefix.hasTime();
            tree.open(new Bracket(Label.UNKNOWN, stamped ? name(true) : "", line.number(), stamped));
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
        cursor.moveTo(Opening.nameEnd(cursor, withParentheses));
        return names.name(cursor, start, cursor.position());
    }

    private void readConcurrent(Line line, Label label) {
        cursor.skip(label.token().length());
        int close = cursor.indexOfEither('[', ']');
        if (close < 0 || cursor.at(close) == '[') {
            return;
        }
        Timestamp time = records.begin(line, prefix, false);
        run.facts().sawCollector(label.collector());
        int end = cursor.end();
        cursor.endAt(close);
        String step = name(false);
        awaitsConcurrentTimes = cursor.peek() == ':';
        run.concurrent().read(step, cursor, time == null ? run.wrapperTime(line) : time, prefix.id());
        cursor.endAt(end);
        cursor.moveTo(close + 1);
    }

    private void readTimes(Label label) {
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

    private void readG1Sizes(Line line, Label label) {
        cursor.skip(label.token().length());
        Sizes eden = Sizes.read(cursor);
        Sizes survivors = cursor.take(SURVIVORS) ? Sizes.read(cursor) : null;
        Sizes heap = cursor.take(HEAP) ? Sizes.read(cursor) : null;
        if (run.heldPause() == null) {
            return;
        } else if (eden == null || survivors == null || heap == null || !cursor.take(']')) {
            tree.warn(line, "cannot read the sizes of the heap");
            return;
        }
        run.setG1Sizes(eden.occupancy(), survivors.occupancy(), heap);
    }
}
