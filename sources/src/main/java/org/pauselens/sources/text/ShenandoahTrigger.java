package org.pauselens.sources.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the cause of a Shenandoah collection, which the log gives as a sentence after {@code Trigger}. */
public final class ShenandoahTrigger {
    private static final Token REQUEST = Token.of("equest (");

    private record Wording(Token words, String cause) {
        Wording(String words, String cause) {
            this(Token.of(words), cause);
        }
    }

    /** Where ZGC has a like cause, its name is used. */
    private static final List<Wording> WORDINGS = List.of(
            new Wording("Allocation Failure", "Allocation Failure"),
            new Wording("Metadata GC Threshold", "Metadata GC Threshold"),
            new Wording("Learning ", "Warmup"),
            new Wording("allocation rate", "Allocation Rate"),
            new Wording("is below minimum threshold", "High Usage"),
            new Wording("Time since last GC", "Timer"),
            new Wording("Allocated since last cycle", "Allocation Threshold"),
            new Wording("Old has overgrown", "Old Generation Growth"),
            new Wording("Old has become fragmented", "Old Generation Fragmentation"),
            new Wording("Expedite ", "Promotion or Mixed Evacuation"));

    private ShenandoahTrigger() {}

    /** The cause in the rest of the line, or null if its wording is unknown. */
    public static @Nullable String cause(ByteCursor cursor) {
        if (cursor.contains(REQUEST) && cursor.at(cursor.end() - 1) == ')') {
            cursor.skipPast(REQUEST);
            return cursor.text(
                    cursor.position(), Math.min(cursor.end() - 1, cursor.position() + ParserLimits.NAME_BYTES));
        }
        for (Wording wording : WORDINGS) {
            if (cursor.contains(wording.words)) {
                return wording.cause;
            }
        }
        return null;
    }
}
