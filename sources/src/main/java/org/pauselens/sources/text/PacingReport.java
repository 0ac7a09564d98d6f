package org.pauselens.sources.text;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ThreadDelay;

/**
 * Reads what Shenandoah logs about pacing after each cycle. The rows are rounded to milliseconds, so the total is taken:
 *
 * <pre>
 * Allocation pacing accrued:
 *     136 of   289 ms ( 47.1%): main
 *     136 of   289 ms ( 47.1%): &lt;total&gt;
 * </pre>
 */
public final class PacingReport {
    public static final Token HEADING = Token.of("Allocation pacing accrued");

    private static final Token OF = Token.of(" of ");
    private static final Token MILLIS = Token.of(" ms (");
    private static final Token BEFORE_NAME = Token.of("%): ");
    private static final Token TOTAL = Token.of("<total>");

    private final NameTable names;
    private final Consumer<ThreadDelay.Builder> receiver;
    private boolean isOpen;
    private long mostNanos;
    private @Nullable String mostPaced;

    /** The receiver gets the pacing of each report, and adds the time. */
    public PacingReport(NameTable names, Consumer<ThreadDelay.Builder> receiver) {
        this.names = names;
        this.receiver = receiver;
    }

    /** Reads the line if it is the heading or a row up to the total; else the cursor stays. */
    public boolean read(ByteCursor cursor) {
        if (cursor.startsWith(HEADING)) {
            isOpen = true;
            mostNanos = -1;
            mostPaced = null;
            return true;
        }
        int start = cursor.position();
        if (isOpen && readRow(cursor)) {
            return true;
        }
        cursor.moveTo(start);
        return false;
    }

    private boolean readRow(ByteCursor cursor) {
        cursor.skipSpaces();
        long nanos = cursor.decimal(ByteCursor.NANOS_PER_MILLI);
        if (nanos == ByteCursor.NONE || !cursor.take(OF) || !cursor.skipPast(MILLIS) || !cursor.skipPast(BEFORE_NAME)) {
            return false;
        }
        if (cursor.startsWith(TOTAL)) {
            isOpen = false;
            ThreadDelay.Builder pacing = ThreadDelay.builder(ThreadDelay.PACING, nanos);
            receiver.accept(mostPaced == null ? pacing : pacing.thread(mostPaced));
        } else if (nanos > mostNanos) {
            mostNanos = nanos;
            mostPaced = names.name(cursor, cursor.position(), cursor.end());
        }
        return true;
    }
}
