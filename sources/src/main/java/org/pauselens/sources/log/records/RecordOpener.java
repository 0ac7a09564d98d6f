package org.pauselens.sources.log.records;

import org.pauselens.sources.log.lines.LineSink;

/** Puts together the readers of all kinds of record. A line that is in no record passes through them as it is. */
public final class RecordOpener {
    private RecordOpener() {}

    /** A step that gives the next one the lines inside any records. */
    public static LineSink before(LineSink next) {
        // A store's message may be a container runtime's record, and that may hold a logger's.
        return envelopes(envelopes(new ColumnRecords(envelopes(next))));
    }

    private static LineSink envelopes(LineSink next) {
        return new CriRecords(new JsonRecords(next));
    }
}
