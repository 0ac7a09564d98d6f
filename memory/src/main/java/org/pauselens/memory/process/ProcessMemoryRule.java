package org.pauselens.memory.process;

import java.util.List;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;

/** Memory outside the heap that keeps growing, and a process that is close to its limit. */
public final class ProcessMemoryRule implements Rule {
    static final String NAME = "process-memory";
    static final Threshold SHARE = Threshold.of("share", Quantity.SHARE, "90%", "resident memory, of the limit");
    static final Threshold GROWTH =
            Threshold.of("growth", Quantity.BYTES, "32m", "the rise of a part outside the heap");
    static final Threshold THREADS = Threshold.of("threads", Quantity.NUMBER, "100", "the rise in live threads");
    static final Threshold CLASSES = Threshold.of("classes", Quantity.NUMBER, "500", "the rise in loaded classes");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "the process grows outside the heap, or is close to its memory limit";
    }

    @Override
    public List<Threshold> thresholds() {
        return List.of(SHARE, GROWTH, THREADS, CLASSES);
    }

    @Override
    public boolean skips(Run run) {
        return !run.isHotSpot();
    }

    @Override
    public Check start(RuleContext context) {
        return new ProcessMemoryCheck(context, new ProcessHistory());
    }

    private record ProcessMemoryCheck(RuleContext context, ProcessHistory history) implements Check {
        @Override
        public void onEvent(Event event) {
            history.onEvent(event);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            return Verdict.found(
                    new ProcessFindings(history, context, summary.run()).all().toArray(Finding[]::new));
        }
    }
}
