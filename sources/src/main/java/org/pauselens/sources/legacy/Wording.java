package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;

/**
 * The usual wording of the lines that come with every pause. {@code #} stands for a whole number, {@code ~} for seconds,
 * {@code $} for a size and {@code _} for any spaces.
 */
enum Wording {
    AGE_HEADING("Desired survivor size # bytes, new threshold # (max #)_"),
    AGE("- age _#:_# bytes,_# total_"),
    DURATION(", ~ secs]_"),
    G1_SIZES(" _[Eden: $($)->$($) Survivors: $->$ Heap: $($)->$($)]_"),
    TIMES(" _[Times: user=~ sys=~, real=~ secs]_"),
    /** The end of a G1 pause's title, when an age table comes before the duration. */
    TITLE_ALONE("_"),
    TITLE_AND_DURATION("_, ~ secs]_"),
    STOPPED(": " + Sentences.STOPPED + "~ seconds_"),
    STOPPED_AND_STOPPING(": " + Sentences.STOPPED + "~ seconds, Stopping threads took: ~ seconds_"),
    RUNNING(": " + Sentences.RUNNING + "~ seconds_");

    private final String form;

    Wording(String form) {
        this.form = form;
    }

    /** The figures, in an outline that begins at an index, if the rest of the line has this wording. The cursor stays. */
    @Nullable
    List<Figure> fit(ByteCursor cursor, int start) {
        int from = cursor.position();
        List<Figure> figures = new ArrayList<>();
        boolean fits = true;
        for (int i = 0; fits && i < form.length(); i++) {
            char next = form.charAt(i);
            switch (next) {
                case '_' -> cursor.skipSpaces();
                case '#', '~', '$' -> fits = takeFigure(cursor, start, next, figures);
                default -> fits = cursor.take(next);
            }
        }
        fits &= cursor.atEnd();
        cursor.moveTo(from);
        return fits ? figures : null;
    }

    private static boolean takeFigure(ByteCursor cursor, int start, char kind, List<Figure> figures) {
        int index = cursor.position();
        Figure figure = kind == '$'
                ? Figure.ofSizeAt(cursor, start, index)
                : Figure.at(cursor, start, index, kind == '#' ? 1 : ByteCursor.NANOS_PER_SECOND);
        if (figure != null) {
            figures.add(figure);
            cursor.skip(figure.length() + (kind == '$' ? 1 : 0));
        }
        return figure != null;
    }
}
