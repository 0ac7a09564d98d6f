package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.sources.legacy.g1.G1Rows;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.legacy.model.LegacyAgeRows;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.model.SpaceSizes;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Token;

/**
 * Finds the pieces that a JVM writes in one go, wherever in a line they are, and steps over all else. Every step moves
 * forward and looks ahead no further than the next bracket or a fixed distance, so time is linear.
 */
final class PieceScanner {
    private static final Token SECS = Token.of(" secs]");
    private static final Token SEC = Token.of(" sec]");
    private static final Token MILLIS = Token.of(" ms]");
    private static final Token START = Token.of("start]");
    private static final Token REFS = Token.of(" refs");
    private static final Token COMMA = Token.of(", ");
    private static final Token DUTY_CYCLE = Token.of(" icms_dc=");

    /** JVMs write seconds with seven or eight decimals. */
    private static final int JVM_DURATION_LENGTH = 9;

    private static final boolean[] MAY_COUNT = new boolean[256];

    static {
        for (char first : ("[]" + SentenceReader.INITIALS).toCharArray()) {
            MAY_COUNT[first] = true;
        }
    }

    private final ByteCursor cursor = new ByteCursor();
    private final RecordStamps stamps;
    private final RecordStarter records;
    private final CurrentRun run;
    private final G1Rows rows;
    private final BracketTree tree;
    private final ExitFinder exits;
    private final BracketReader brackets;
    private final SentenceReader sentences;

    /** The index in this line of the next byte that may begin a bracket or a sentence, once it has been looked for. */
    private int silentUntil;

    /** Whether words have been stepped over in this line since the JVM last closed a bracket. */
    private boolean afterWords;

    PieceScanner(RecordStarter records, RecordStamps stamps, NameTable names) {
        this.stamps = stamps;
        this.records = records;
        run = records.run();
        rows = run.rows();
        tree = records.tree();
        exits = records.exits();
        brackets = new BracketReader(cursor, stamps, names, records);
        sentences = new SentenceReader(cursor, stamps, records);
    }

    void scan(Line line) {
        cursor.reset(line);
        int indent = cursor.skipSpaces();
        if (!readWholeLine(indent)) {
            readPieces(line);
        }
    }

    private void readPieces(Line line) {
        int indent = -1; // The spaces just before the next piece, if there are any.
        stamps.clear(line.followsText());
        silentUntil = -1;
        afterWords = false;
        brackets.beginLine();
        while (!cursor.atEnd()) {
            int next = cursor.peek();
            if (next == ' ' || next == ':') {
                cursor.take(':');
                indent = cursor.skipSpaces();
            } else if (!(ByteCursor.isDigit(next) || next == '#') || !stamps.read(cursor)) {
                readPiece(line, next, indent);
                stamps.clear(afterWords);
                indent = -1;
            }
        }
        tree.dropUntimed();
    }

    private boolean readWholeLine(int indent) {
        if (rows.isReading()) {
            boolean isRow = cursor.peek() == '[' ? rows.readRow(cursor, indent) : rows.readSummary(cursor);
            if (isRow) {
                return cursor.atEnd();
            }
        }

        if (tree.pause() == null) {
            exits.inspect(cursor);
        }
        int first = cursor.peek();
        return run.shenandoah().readLine(cursor, indent)
                || (first >= 'P' && first != '[' && run.facts().readHeapLine(cursor));
    }

    private void readPiece(Line line, int next, int indent) {
        switch (next) {
            case '[' -> readOpening(line, indent);
            case ']' -> {
                cursor.skip(1);
                if (tree.close()) {
                    afterWords = false;
                }
            }
            case ',' -> readAfterComma(line);
            case '(', '-' -> readNote(line, next);
            default -> {
                if (ByteCursor.isDigit(next)) {
                    readSizes(line);
                } else if (!sentences.read(line) && !skipSilentRest()) {
                    skipWord();
                    afterWords = true;
                }
            }
        }
    }

    private void readOpening(Line line, int indent) {
        // A concurrent thread's stamp can stand before a row.
        if (indent < 0 || !rows.isReading() || !rows.readRow(cursor, indent)) {
            cursor.skip(1);
            if (!brackets.read(line)) {
                afterWords = true;
            }
        }
    }

    private void readAfterComma(Line line) {
        cursor.skip(1);
        int start = cursor.position();
        if (cursor.skipSpaces() == 0) {
            return;
        }
        if (cursor.take(START)) {
            tree.closeAnnouncement();
            return;
        }
        int numberStart = cursor.position();
        long nanos = cursor.signedDecimal(ByteCursor.NANOS_PER_SECOND);
        int length = cursor.position() - numberStart;
        Bracket top = tree.top();
        if (nanos == ByteCursor.NONE) {
            cursor.moveTo(start);
        } else if (cursor.take(SECS) || cursor.take(SEC)) {
            boolean isTheJvms = length >= JVM_DURATION_LENGTH;
            tree.close(line, nanos, isTheJvms);
            if (isTheJvms) {
                afterWords = false;
            }
        } else if (closesInMillis(top) && cursor.take(MILLIS)) {
            tree.close(line, nanos / 1000, top == null || top.stamped);
        } else if (top != null && cursor.take(REFS)) {
            // JDK 8 counts phantom references and cleaners apart, in one bracket.
            top.references = Math.max(0, top.references) + Math.max(0, nanos / ByteCursor.NANOS_PER_SECOND);
        } else {
            cursor.moveTo(start);
        }
    }

    private boolean closesInMillis(@Nullable Bracket bracket) {
        if (bracket == null) {
            return Names.Collector.SHENANDOAH.equals(run.facts().collector());
        }
        return bracket.role() == BracketRole.UNKNOWN || Names.Collector.SHENANDOAH.equals(bracket.label.collector());
    }

    private void readNote(Line line, int next) {
        PauseRecord pause = tree.pause();
        if (pause == null) {
            cursor.skip(1);
        } else if (next == '(') {
            cursor.skip(NoteReader.read(cursor, pause) ? 0 : 1);
        } else if (cursor.take(LegacyAgeRows.ROW)) {
            pause.ages.readRow(cursor);
        } else {
            NoteReader.readDashes(cursor, pause, pause.root.lineNumber == line.number());
        }
    }

    private void readSizes(Line line) {
        Bracket top = tree.top();
        SpaceSizes sizes = top == null ? null : SpaceSizes.read(cursor);
        if (top != null && sizes != null) {
            // The program may write sizes too, in a line of its own inside a record.
            if (!afterWords || top.lineNumber == line.number() || recordGoesOn()) {
                top.sizes = sizes;
            }
            return;
        }
        boolean beginsLine = cursor.position() == line.start();
        // A fraction or a time of day is stepped over with its number, lest its end be taken for an uptime.
        do {
            cursor.skip(1);
        } while (ByteCursor.isDigit(cursor.peek())
                || cursor.atFraction()
                || (cursor.peek() == ':' && ByteCursor.isDigit(cursor.at(cursor.position() + 1))));
        if (beginsLine && top == null && cursor.atEnd()) {
            records.sawProgramsDigits();
        }
    }

    /** Whether what comes next is something that the JVM writes after sizes. */
    private boolean recordGoesOn() {
        int start = cursor.position();
        boolean goesOn = cursor.take(COMMA)
                ? cursor.peek() == '['
                        || (cursor.decimal(1) >= 0 && (cursor.startsWith(SECS) || cursor.startsWith(MILLIS)))
                : cursor.peek() == ']' || cursor.startsWith(DUTY_CYCLE);
        cursor.moveTo(start);
        return goesOn;
    }

    /** Outside a bracket only brackets and sentences count. This steps over the rest of a line that has neither. */
    private boolean skipSilentRest() {
        if (tree.top() != null || cursor.position() < silentUntil) {
            return false;
        }
        int index = cursor.position() + 1;
        for (int next; (next = cursor.at(index)) >= 0 && !MAY_COUNT[next]; ) {
            index++;
        }
        silentUntil = index;
        if (index < cursor.end()) {
            return false;
        }
        cursor.moveTo(index);
        return true;
    }

    /** No piece begins with a small letter. */
    private void skipWord() {
        int index = cursor.position() + 1;
        while (cursor.at(index) >= '_' || (cursor.at(index) == ' ' && cursor.at(index + 1) >= '_')) {
            index++;
        }
        cursor.moveTo(index);
    }
}
