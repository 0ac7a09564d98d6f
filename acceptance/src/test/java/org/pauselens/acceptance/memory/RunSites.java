package org.pauselens.acceptance.memory;

import java.util.List;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionValue;

/** Reads what a run says of code. */
final class RunSites {
    private RunSites() {}

    static List<List<SectionValue>> rows(RunSummary run) {
        return run.sections().get("allocation").tables().get(0).rows();
    }

    static String firstSite(RunSummary run) {
        return rows(run).get(0).get(0).text().orElseThrow();
    }

    static double firstShare(RunSummary run) {
        return rows(run).get(0).get(1).amount().orElseThrow();
    }

    static Finding finding(RunSummary run, String rule) {
        return run.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + rule + " in " + run.findings()));
    }
}
