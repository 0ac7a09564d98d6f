package org.pauselens.sources.unified.phases;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ParserLimits;

/** Reads a list with a value for each worker, or dashes for one that took no part. */
public final class WorkerSlots {
    private WorkerSlots() {}

    /** The rest of the line, in the given unit; no slots if anything else is in it, or it is too long to keep. */
    public static List<OptionalLong> read(ByteCursor cursor, long unit) {
        List<OptionalLong> slots = new ArrayList<>();
        for (cursor.skipSpaces(); !cursor.atEnd(); cursor.skipSpaces()) {
            long value = cursor.signedDecimal(unit);
            if ((value == ByteCursor.NONE && cursor.peek() != '-') || slots.size() == ParserLimits.WORKERS) {
                return List.of();
            }
            slots.add(value == ByteCursor.NONE ? OptionalLong.empty() : OptionalLong.of(value));
            while (value == ByteCursor.NONE && cursor.peek() == '-') {
                cursor.skip(1);
            }
            cursor.take(',');
        }
        return slots;
    }
}
