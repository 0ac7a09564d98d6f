package org.pauselens.api.summary;

import java.util.List;

/** Everything learned from a set of inputs. */
public interface Report {
    /** {@return a summary per run, in the order of the inputs; or one for all, if they were merged} */
    List<RunSummary> runs();

    /** {@return what is wrong with the inputs and belongs to no run, such as a file that was passed over} */
    List<String> warnings();

    /** {@return the providers that failed; if there are any, the report is incomplete} */
    List<Failure> failures();

    /**
     * {@return whether pauses are missing from any run, or with an input that was skipped}
     *
     * @since 1.1
     */
    Coverage coverage();
}
