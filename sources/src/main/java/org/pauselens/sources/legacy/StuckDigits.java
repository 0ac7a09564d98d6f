package org.pauselens.sources.legacy;

import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.RunOutput;

/**
 * On standard output the JVM can write between a program's text and its line end. If that text ends in digits they
 * stick to the uptime: {@code 42} and {@code 0.375} make {@code 420.375}. Uptime only grows, which often shows it.
 */
final class StuckDigits {
    /** The earliest that the last pause or safepoint was, if digits were stuck to it and to all before it. */
    private long earliestNanos;

    private boolean isInDoubt;
    private boolean programWritesDigits;
    private String inputName = "";
    private long lineNumber;

    /** The least uptime at or after a floor that is left when digits are taken off the front; or else all of it. */
    static long leastReading(long uptimeNanos, long floorNanos) {
        for (long unit = ByteCursor.NANOS_PER_SECOND; unit <= uptimeNanos / 10; ) {
            unit *= 10;
            if (uptimeNanos % unit >= floorNanos) {
                return uptimeNanos % unit;
            }
        }
        return uptimeNanos;
    }

    /** Takes the stamps of a pause or a safepoint. */
    void note(Line line, RecordStamps stamps) {
        long uptimeNanos = stamps.uptimeNanos();
        if (uptimeNanos != ByteCursor.NONE) {
            // To take a digit off a number at least halves it.
            boolean isSure = uptimeNanos - earliestNanos < earliestNanos || !stamps.isUptimeAlone();
            earliestNanos = isSure ? uptimeNanos : leastReading(uptimeNanos, earliestNanos);
            isInDoubt = earliestNanos != uptimeNanos;
            if (isInDoubt) {
                inputName = line.inputName();
                lineNumber = line.number();
            }
        }
    }

    /** Learns of a line of the program's that is a number alone. */
    void sawProgramsDigits() {
        programWritesDigits = true;
    }

    /** Warns if there is cause to doubt a run's last uptime, which no later one can bear out. */
    void endRun(RunOutput output) {
        if (isInDoubt && programWritesDigits) {
            output.warn(inputName, lineNumber, "the program's digits may have stuck to this last uptime of the run");
        }
    }

    /** Whether stuck digits would explain that the uptime has fallen to this. */
    boolean explainFallTo(long uptimeNanos) {
        return isInDoubt && uptimeNanos >= earliestNanos;
    }
}
