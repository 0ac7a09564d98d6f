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
    public static final long DEFAULT_NANOS = 200_000_000;

    public static PauseGoal of(OptionalLong userNanos, Run run) {
        if (userNanos.isPresent()) {
            return new PauseGoal(userNanos.getAsLong(), true);
        }
        OptionalLong flagNanos = run.pauseGoalNanos();
        return new PauseGoal(flagNanos.orElse(DEFAULT_NANOS), flagNanos.isPresent());
    }

    public boolean isStricterThanTheJvms(Run run) {
        return nanos < run.pauseGoalNanos().orElse(DEFAULT_NANOS);
    }

    /** The argument that gives G1 this goal. */
    public String argument() {
        return "-XX:MaxGCPauseMillis=" + Math.max(1, nanos / 1_000_000);
    }

    /** Such as "the goal of 50 ms". */
    public String phrase() {
        return (stated ? "the goal of " : "an assumed goal of ") + Amounts.duration(nanos);
    }
}
