package org.pauselens.benchmarks.advice;

import java.util.List;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.benchmarks.logs.TimedRun;

/**
 * One run of the workload, and what pauselens makes of its log.
 *
 * @param summary the summary for a user who gives the JVM's arguments
 * @param fromLogAlone the summary for one who does not
 */
record ObservedRun(
        String rule,
        TimedRun process,
        RunSummary summary,
        RunSummary fromLogAlone,
        List<Pause> pauses,
        List<Notice> notices) {

    /** The findings of the rule on trial. */
    List<Finding> findings() {
        return findingsIn(summary);
    }

    List<Finding> findingsIn(RunSummary either) {
        return either.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }

    boolean ranOutOfMemory() {
        return process.output().contains("OutOfMemoryError");
    }
}
