package org.pauselens.sources.legacy;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Lines;
import org.pauselens.sources.text.NameTable;

/**
 * A short cut past {@link PieceScanner} for the lines that come with every pause. One in a usual {@link Wording} is
 * learnt, and any other of its outline is then read by the places of its figures, to the same effect.
 */
final class UsualLines {
    private final Variants<UsualLine> titles = new Variants<>();
    private final Variants<UsualLine> sentences = new Variants<>();
    private final Variants<UsualLine> ages = new Variants<>();
    private final Variants<UsualLine> durations = new Variants<>();
    private final Variants<UsualLine> sizes = new Variants<>();
    private final Variants<UsualLine> times = new Variants<>();
    private final ByteCursor cursor = new ByteCursor();
    private final Prefix prefix;
    private final NameTable names;
    private final Records records;
    private final CurrentRun run;
    private final BracketTree tree;

    /** Where the line that was last looked for would be known; null if it would not. The cursor is after its stamps. */
    private @Nullable Variants<UsualLine> place;

    UsualLines(Records records, Prefix prefix, NameTable names) {
        this.records = records;
        this.prefix = prefix;
        this.names = names;
        run = records.run();
        tree = records.tree();
    }

    /** The known line whose outline the next line has, if one may stand there. */
    @Nullable
    UsualLine find(Lines lines) {
        cursor.reset(lines.bytes(), lines.start(), lines.limit());
        Variants<UsualLine> variants = place(cursor.peek());
        place = variants;
        return variants == null ? null : variants.find(lines, cursor.position());
    }

    private @Nullable Variants<UsualLine> place(int first) {
        if (run.rows().isReading()) {
            return first == ' ' ? sizes : null;
        }
        return switch (first) {
            case ' ' -> times;
            case 'D', '-' -> tree.pause() == null ? null : ages;
            case ',' -> durations;
            default ->
                !prefix.readKnownAlone(cursor) ? null : cursor.at(cursor.position() + 2) == '[' ? titles : sentences;
        };
    }

    /** The end of the line that was just found. */
    int endOf(UsualLine found) {
        return cursor.position() + found.length;
    }

    /** Learns the line that was just looked for in vain, if it is usual. */
    void learn() {
        UsualLine line = place == null ? null : UsualLine.of(cursor, names);
        if (place != null && line != null && (line.wording == Wording.G1_SIZES) == (place == sizes)) {
            place.add(line);
        }
    }

    /** Reads the line that was just found. */
    void read(UsualLine known, Line line) {
        byte[] bytes = line.bytes();
        int at = cursor.position();
        Figure[] figures = known.figures;
        switch (known.wording) {
            case AGE_HEADING ->
                ages().setHeading(figures[0].in(bytes, at), figures[1].in(bytes, at), figures[2].in(bytes, at));
            case AGE -> ages().setRow(figures[0].in(bytes, at), figures[1].in(bytes, at));
            case DURATION -> close(line, figures[0], at);
            case G1_SIZES -> readSizes(figures, bytes, at);
            case TIMES -> run.endTrailer(figures[0].in(bytes, at), figures[1].in(bytes, at), figures[2].in(bytes, at));
            case TITLE_ALONE -> open(line, known);
            case TITLE_AND_DURATION -> {
                open(line, known);
                close(line, figures[0], at);
            }
            case STOPPED -> records.stopped(line, prefix, figures[0].in(bytes, at), ByteCursor.NONE);
            case STOPPED_AND_STOPPING ->
                records.stopped(line, prefix, figures[0].in(bytes, at), figures[1].in(bytes, at));
            case RUNNING -> records.running(line, prefix);
        }
        tree.dropUntimed();
    }

    private AgeRows ages() {
        return Objects.requireNonNull(tree.pause()).ages;
    }

    private void open(Line line, UsualLine known) {
        PauseRecord title = Objects.requireNonNull(known.title);
        PauseRecord record = records.openPause(line, prefix, title.root.label, title.root.name);
        record.cause = title.cause;
        record.g1Kind = title.g1Kind;
    }

    private void close(Line line, Figure duration, int at) {
        tree.close(line, duration.in(line.bytes(), at), duration.length() >= PieceScanner.JVM_DURATION_LENGTH);
    }

    /** The capacities before the pause are not kept. */
    private void readSizes(Figure[] figures, byte[] bytes, int at) {
        run.setG1Sizes(
                Occupancy.of(figures[0].in(bytes, at), figures[2].in(bytes, at), figures[3].in(bytes, at)),
                Occupancy.of(figures[4].in(bytes, at), figures[5].in(bytes, at)),
                new Sizes(
                        Occupancy.of(figures[6].in(bytes, at), figures[8].in(bytes, at), figures[9].in(bytes, at)),
                        true));
    }
}
