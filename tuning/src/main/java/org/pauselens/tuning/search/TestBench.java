package org.pauselens.tuning.search;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.summary.DiffVerdict;

/** Where a search has its trials run. */
public interface TestBench {
    /** Runs the program once. */
    Trial run(Setup setup, String reason) throws IOException;

    /** How many more times the program may be run; 0 after an interrupt. */
    int runsLeft();

    /** Whether it has not been run with these flags yet, and its JDK starts with them and stays within the heap's limit. */
    boolean isWorthRunning(Setup setup) throws IOException;

    /** Whether a figure, of which less is better, differs between two sets of runs by the rule of {@code diff}. */
    DiffVerdict compare(List<Double> base, List<Double> candidate);
}
