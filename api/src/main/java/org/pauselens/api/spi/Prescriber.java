package org.pauselens.api.spi;

import java.util.Optional;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;

/**
 * Measures a run's live set, forecasts other heap sizes, and joins the findings' actions into a prescription.
 *
 * <p>The host calls {@link #start} for each run and feeds the study that run's events. It asks for the live set before
 * the rules conclude, and for the rest after. Where several prescribers are installed, each question goes to the first by
 * name that has an answer. Calls to one study never overlap; studies of different runs may be called at the same time. A
 * study keeps bounded state. Calls may come on different threads, and each happens before the next. Nothing is closed.
 *
 * <p>Whatever a prescriber or its study throws is its own failure: it is left out of that run, which is marked
 * incomplete, and is started again for the next.
 *
 * @since 1.1
 */
public interface Prescriber extends Provider {
    /** {@return the state for one run, of which this much is known at its start} */
    Study start(Run run);

    /** One prescriber at work on one run. A live view asks again and again, so no question may change anything. */
    interface Study extends RunListener {
        /** {@return the live set, if the events so far show it} The summary has no findings yet. */
        default Optional<LiveSet> liveSet(RunSummary summary) {
            return Optional.empty();
        }

        /** {@return what to change, or nothing if all should stay} The summary has the live set and the findings. */
        default Optional<Prescription> prescribe(RunSummary summary) {
            return Optional.empty();
        }

        /** {@return the forecast for another maximum heap} The summary has the live set and the findings. */
        default Optional<Forecast> forecast(RunSummary summary, long heapBytes) {
            return Optional.empty();
        }
    }
}
