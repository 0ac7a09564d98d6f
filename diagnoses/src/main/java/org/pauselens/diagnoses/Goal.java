package org.pauselens.diagnoses;

import java.util.OptionalLong;
import org.pauselens.api.event.Run;

/**
 * The pause goal: the user's, else the JVM's own if the input names it, else G1's default.
 *
 * @param stated whether somebody chose it
 */
record Goal(long nanos, boolean stated) {
    private static final long DEFAULT_NANOS = 200_000_000;

    /** A collector without a goal gives the flag the greatest value of its type, which has ten digits or more. */
    private static final int MAX_FLAG_DIGITS = 9;

    static Goal of(OptionalLong userNanos, Run run) {
        if (userNanos.isPresent()) {
            return new Goal(userNanos.getAsLong(), true);
        }
        String millis = run.flags().getOrDefault("MaxGCPauseMillis", "");
        long flagNanos =
                millis.length() > MAX_FLAG_DIGITS ? 0 : Runs.wholeNumber(millis).orElse(0) * 1_000_000;
        return flagNanos > 0 ? new Goal(flagNanos, true) : new Goal(DEFAULT_NANOS, false);
    }

    /** Such as "the goal of 50 ms". */
    String phrase() {
        return (stated ? "the goal of " : "an assumed goal of ") + Words.time(nanos);
    }
}
