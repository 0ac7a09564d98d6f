package org.pauselens.launcher.cli;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.FailureText;

/** Tells standard error what was wrong with the inputs and the plugins. */
final class Problems {
    private static final int MAX_WARNINGS = 20;

    private Problems() {}

    static void tellWarnings(List<String> loose, List<RunSummary> runs, Terminal terminal) {
        List<String> warnings = new ArrayList<>(loose);
        for (RunSummary run : runs) {
            warnings.addAll(run.warnings());
        }
        for (String warning : warnings.subList(0, Math.min(warnings.size(), MAX_WARNINGS))) {
            terminal.tell("warning: " + warning);
        }
        if (warnings.size() > MAX_WARNINGS) {
            terminal.tell("warning: " + (warnings.size() - MAX_WARNINGS) + " more; report --format json lists them");
        }
    }

    /** Returns the exit status that the failures call for. */
    static int tellFailures(List<Failure> ofReading, List<Failure> ofFormat, Terminal terminal) {
        List<Failure> failures = new ArrayList<>(ofReading);
        failures.addAll(ofFormat);
        for (Failure failure : FailureText.distinct(failures)) {
            terminal.tell("incomplete: " + FailureText.line(failure));
        }
        return failures.isEmpty() ? Status.DONE : Status.PLUGIN_FAILED;
    }
}
