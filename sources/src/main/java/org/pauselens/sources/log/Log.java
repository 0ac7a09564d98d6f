package org.pauselens.sources.log;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;

/** One file, or the files of a rotated set in their order, read as a single stream of lines. */
final class Log implements SourceContext.Part {
    private final List<Piece> pieces;

    Log(List<Piece> pieces) {
        this.pieces = pieces;
    }

    /** Fails for an input that the user named, and warns of one that merely lay in a folder or archive. */
    static void refuse(Input input, String reason, SourceContext context) throws InputException {
        if (!input.isDiscovered()) {
            throw new InputException(input.name() + ": " + reason);
        }
        context.warn(input.name() + ": skipped: " + reason);
    }

    @Override
    public void read(SourceContext context) throws IOException {
        Input first = pieces.get(0).input();
        String name = pieces.size() == 1 ? first.name() : first.name() + " and " + (pieces.size() - 1) + " more";
        Jvms jvms = new Jvms(context, name);
        Unwrapper unwrapper = new Unwrapper(jvms);
        LineReader reader = new LineReader(unwrapper, context);
        Input previous = first;
        for (Piece piece : pieces) {
            Gap gap = piece.gap();
            if (gap != null && !context.isCancelled()) {
                jvms.gap(gap, describe(gap, previous, piece.input()));
            }
            reader.read(piece);
            previous = piece.input();
        }
        unwrapper.end();
        if (jvms.end() == 0 && !context.isCancelled()) {
            refuse(first, unwrapper.refusal(reader.looksBinary()), context);
        }
    }

    private static String describe(Gap gap, Input before, Input after) {
        String extent = gap.durationNanos().isPresent()
                ? BigDecimal.valueOf(gap.durationNanos().getAsLong() / 1_000_000, 3) + " s of the log are"
                : "part of the log is";
        boolean dated =
                gap.start().isPresent() && gap.start().get().epochNanos().isPresent();
        return "gap: " + extent + " missing between " + before.name() + " and " + after.name()
                + (dated ? "" : "; they lack dates or uptimes, so only their names say that one JVM wrote both");
    }
}
