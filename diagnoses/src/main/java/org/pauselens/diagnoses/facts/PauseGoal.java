package org.pauselens.diagnoses.facts;

import java.util.OptionalLong;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;

/**
 * The pause goal: the user's, else the JVM's own if the input names it, else G1's default.
 *
 * @param stated false if it is only the default
 */
public record PauseGoal(long nanos, boolean stated) {
    private static final long DEFAULT_NANOS = 200_000_000;

    public static PauseGoal of(OptionalLong userNanos, Run run) {
        if (userNanos.isPresent()) {
            return new PauseGoal(userNanos.getAsLong(), true);
        }
        String millis = run.flags().getOrDefault("MaxGCPauseMillis", "");
        // A collector without a goal sets the flag to the greatest value of its type, which has ten digits or more.
        long flagNanos = millis.matches("[0-9]{1,9}") ? Long.parseLong(millis) * 1_000_000 : 0;
        return flagNanos > 0 ? new PauseGoal(flagNanos, true) : new PauseGoal(DEFAULT_NANOS, false);
    }

    /** Such as "the goal of 50 ms". */
    public String phrase() {
        return (stated ? "the goal of " : "an assumed goal of ") + Amounts.duration(nanos);
    }
}
