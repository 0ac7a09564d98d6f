package org.pauselens.api.spi;

import java.util.Optional;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;

/**
 * Adds a section to each run's report: figures, tables and series over time. Every format shows them, and a saved
 * summary keeps them, so that they can be shown where the plugin is not installed. A merge of several runs has none.
 *
 * <p>The host calls {@link #start} for each run, feeds the tally that run's events and then asks for its content. Calls
 * to one tally never overlap; tallies of different runs may be called at the same time. A tally keeps bounded state.
 * Calls may come on different threads, and each happens before the next. Nothing is closed.
 *
 * <p>Whatever a section or its tally throws is its own failure: it is left out of that run, which is marked incomplete,
 * and is started again for the next.
 *
 * @since 1.1
 */
public interface Section extends Provider {
    /** {@return the state for one run, of which this much is known at its start} */
    Tally start(Run run);

    /** One section at work on one run. A section that needs only the summary can be a lambda. */
    interface Tally extends RunListener {
        /**
         * {@return what to show of the events so far, or nothing to leave the section out} The summary covers the same
         * events and has no findings yet. A live view asks again and again, so this must change nothing.
         */
        Optional<SectionContent> conclude(RunSummary summary);

        /**
         * {@return a rule's verdict, with what this section can add to it, such as the code behind a finding} The host
         * asks for each rule that ran, before it checks the actions. The summary has the thresholds in force, and no
         * findings yet. This must change nothing.
         */
        default Verdict review(String rule, Verdict verdict, RunSummary summary) {
            return verdict;
        }
    }
}
