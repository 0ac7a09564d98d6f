package org.pauselens.sources.legacy;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Outline;

/** A line in one of the {@link Wording}s, from after its stamps if it has any. */
final class UsualLine extends KnownLine {
    private static final int LONGEST_BYTES = Limits.NAME_BYTES;
    private static final Wording[] UNSTAMPED = {
        Wording.AGE, Wording.AGE_HEADING, Wording.DURATION, Wording.G1_SIZES, Wording.TIMES
    };
    private static final Wording[] SENTENCES = {Wording.STOPPED_AND_STOPPING, Wording.STOPPED, Wording.RUNNING};
    private static final Wording[] AFTER_TITLE = {Wording.TITLE_AND_DURATION, Wording.TITLE_ALONE};

    final Wording wording;
    final Figure[] figures;

    /** What a title says, as a record that holds nothing else. */
    final @Nullable PauseRecord title;

    private UsualLine(Outline outline, Wording wording, Figure[] figures, @Nullable PauseRecord title) {
        super(outline);
        this.wording = wording;
        this.figures = figures;
        this.title = title;
    }

    /** Takes the rest of a line, which begins with the colon after any stamps; null if it is not usual. */
    static @Nullable UsualLine of(ByteCursor cursor, NameTable names) {
        int start = cursor.position();
        if (cursor.end() - start > LONGEST_BYTES) {
            return null;
        } else if (cursor.peek() != ':') {
            return fit(UNSTAMPED, cursor, start, null);
        } else if (cursor.at(start + 2) != '[') {
            return fit(SENTENCES, cursor, start, null);
        }
        cursor.skip(1);
        PauseRecord title = cursor.take(' ') && cursor.take('[') ? readTitle(cursor, names) : null;
        return title == null ? null : fit(AFTER_TITLE, cursor, start, title);
    }

    private static @Nullable PauseRecord readTitle(ByteCursor cursor, NameTable names) {
        Label label = Label.at(cursor);
        if (label.role() != Role.G1_EVACUATION || Opening.untimedLeafEnd(cursor) >= 0) {
            return null;
        }
        PauseRecord title = new PauseRecord(new Bracket(label, label.token().toString(), 0, true), "");
        cursor.skip(label.token().length());
        Notes.readTitle(cursor, names, title);
        do {
            cursor.skipSpaces();
        } while (Notes.read(cursor, title));
        return title.marks.isEmpty() ? title : null;
    }

    private static @Nullable UsualLine fit(
            Wording[] wordings, ByteCursor cursor, int start, @Nullable PauseRecord title) {
        for (Wording wording : wordings) {
            List<Figure> figures = wording.fit(cursor, start);
            if (figures != null) {
                Outline outline = new Outline(cursor, start, cursor.end());
                for (Figure figure : figures) {
                    figure.openIn(outline);
                }
                return new UsualLine(outline, wording, figures.toArray(new Figure[0]), title);
            }
        }
        return null;
    }
}
