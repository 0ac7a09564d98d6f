package org.pauselens.diagnoses.rules;

import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.FindingBuilder;

/** A rule with a fixed name, description and list of thresholds. */
public abstract class BuiltInRule implements Rule {
    private final String name;
    private final String description;
    private final List<Threshold> thresholds;

    protected BuiltInRule(String name, String description, Threshold... thresholds) {
        this.name = name;
        this.description = description;
        this.thresholds = List.of(thresholds);
    }

    protected static Threshold number(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.NUMBER, defaultText, description);
    }

    protected static Threshold share(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.SHARE, defaultText, description);
    }

    protected static Threshold duration(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.DURATION, defaultText, description);
    }

    protected static Threshold size(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.BYTES, defaultText, description);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Threshold> thresholds() {
        return thresholds;
    }

    /** The causes are HotSpot's. A run that names no VM, as one from a program's own recorders, is judged too. */
    @Override
    public boolean skips(Run run) {
        return run.vm().isPresent() && !run.isHotSpot();
    }

    protected static Verdict cannotTell(RunSummary summary, LogDetail detail) {
        return Verdict.cannotTell(detail.missingFrom(summary.run()));
    }

    /** The verdict of a rule that found nothing in the pauses' processor times. */
    protected static Verdict clearIfCpuTimes(RunSummary summary) {
        boolean lacking = summary.cpu().isEmpty() && RunLookup.youngPauses(summary) > 0;
        return lacking ? cannotTell(summary, LogDetail.BASICS) : Verdict.clear();
    }

    /** The check of one run. It has the rule's thresholds, the latest facts about the run, and a way to start a finding. */
    protected abstract class RunCheck implements Check {
        private final RuleContext context;
        private Run run;

        protected RunCheck(RuleContext context) {
            this.context = context;
            this.run = context.run();
        }

        @Override
        public void onUpdate(Run updated) {
            run = updated;
        }

        /** What is known of the run so far. An override of {@link #onUpdate} must call this class's to keep it current. */
        protected final Run run() {
            return run;
        }

        protected final RuleContext context() {
            return context;
        }

        protected final double value(Threshold threshold) {
            return context.value(threshold);
        }

        protected final PauseGoal goal(Run known) {
            return PauseGoal.of(context.goalNanos(), known);
        }

        protected final FindingBuilder finding(RunSummary summary, Severity severity, String message) {
            return new FindingBuilder(name, context, summary, severity, message);
        }
    }
}
