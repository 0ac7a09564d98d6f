package org.pauselens.sources.log.records;

import java.io.IOException;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.text.Line;

/** Puts together the readers of all kinds of record. A line that is in no record comes out as it is. */
public final class RecordOpener extends LineFilter {
    private final CriRecords cri;
    private final JsonRecords json;
    private final ColumnRecords columns;
    private final LineSink out;

    /** Whether pauses have been found in no kind of record, so that only a line that begins like one may be one. */
    private boolean isPlainLog;

    private RecordOpener(CriRecords cri, JsonRecords json, ColumnRecords columns, LineSink out) {
        super(cri);
        this.cri = cri;
        this.json = json;
        this.columns = columns;
        this.out = out;
    }

    /** A step that gives the next one the lines inside any records. */
    public static LineSink before(LineSink next) {
        // A store's message may be a container runtime's record, and that may hold a logger's.
        ColumnRecords columns = new ColumnRecords(new CriRecords(new JsonRecords(next)));
        JsonRecords json = new JsonRecords(new CriRecords(new JsonRecords(columns)));
        return new RecordOpener(new CriRecords(json), json, columns, next);
    }

    @Override
    public void accept(Line line) throws IOException {
        if (isPlainLog && line.firstByte() != '{' && line.firstByte() != '"') {
            out.accept(line);
        } else {
            next.accept(line);
            isPlainLog = columns.foundNone() && !cri.hasOpenedAny() && !json.hasOpenedAny();
        }
    }
}
