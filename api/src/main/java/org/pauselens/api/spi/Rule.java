package org.pauselens.api.spi;

import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;

/**
 * Looks for one problem in a run.
 *
 * <p>The host calls {@link #start} for each run, feeds the check that run's events and then asks for its verdict. Calls
 * to one check never overlap; checks of different runs may be called at the same time. A check keeps bounded state.
 * Calls may come on different threads, and each happens before the next. Nothing is closed.
 *
 * <p>Whatever a rule or its check throws is its own failure: it gives no verdict on that run, which is marked
 * incomplete, and is started again for the next.
 */
public interface Rule extends Provider {
    /** {@return the limits that users can adjust} */
    default List<Threshold> thresholds() {
        return List.of();
    }

    /**
     * {@return whether it leaves alone a run of which this much is known at its start} It is then not started. A rule
     * that is written for one {@linkplain Run#vm() VM} says so here.
     *
     * @since 1.1
     */
    default boolean skips(Run run) {
        return false;
    }

    /** {@return the state for one run} */
    Check start(RuleContext context);

    /** One rule at work on one run. A rule that needs only the summary can be a lambda. */
    interface Check extends RunListener {
        /**
         * {@return the verdict on the events so far} The summary covers the same events and has no findings yet. A live
         * view asks again and again, so this must change nothing.
         */
        Verdict conclude(RunSummary summary);
    }
}
