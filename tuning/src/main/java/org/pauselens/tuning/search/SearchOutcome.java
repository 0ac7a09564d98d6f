package org.pauselens.tuning.search;

import java.util.Optional;

/**
 * How a search ended.
 *
 * @param best the flags that looked best, whether or not they were confirmed
 * @param confirmation the fresh runs, if all of them were made
 * @param objection why nothing is recommended, or nothing if the best flags are
 */
public record SearchOutcome(Optional<Setup> best, Optional<Confirmation> confirmation, Optional<String> objection) {
    public static SearchOutcome nothing(String why) {
        return new SearchOutcome(Optional.empty(), Optional.empty(), Optional.of(why));
    }

    static SearchOutcome unconfirmed(Setup best, String why) {
        return new SearchOutcome(Optional.of(best), Optional.empty(), Optional.of(why));
    }

    public boolean isBetter() {
        return objection.isEmpty();
    }
}
