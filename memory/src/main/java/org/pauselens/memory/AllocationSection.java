package org.pauselens.memory;

import java.util.Optional;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.TracedCall;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.memory.culprits.CollectionCallers;
import org.pauselens.memory.culprits.FindingEdits;
import org.pauselens.memory.culprits.LargeArrays;
import org.pauselens.memory.culprits.LeakSearch;
import org.pauselens.memory.culprits.TopAllocators;
import org.pauselens.memory.sites.AllocationProfile;

/** Shows which code allocates, and names the code behind the findings that are about memory. */
public final class AllocationSection implements Section {
    private static final String CANNOT_TELL =
            "cannot be ruled out: the heap filled, but too few collections of its old generation have finished. Run jcmd PID GC.run twice, some minutes apart, while it records";

    @Override
    public String name() {
        return "allocation";
    }

    @Override
    public String description() {
        return "the code that allocates, leaks or asks for collections, from a recording";
    }

    @Override
    public Tally start(Run run) {
        return new AllocationTally();
    }

    private static final class AllocationTally implements Tally {
        private final AllocationProfile profile = new AllocationProfile();
        private final LeakSearch leaks = new LeakSearch(profile);
        private final LargeArrays arrays = new LargeArrays(leaks::survivorsFrom);
        private final CollectionCallers callers = new CollectionCallers();

        @Override
        public void onPause(Pause pause) {
            leaks.onPause(pause);
            arrays.onPause(pause);
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            leaks.onConcurrentPhase(phase);
        }

        @Override
        public void onAllocationSample(AllocationSample sample) {
            profile.add(sample);
            leaks.onAllocationSample(sample);
            arrays.onAllocationSample(sample);
        }

        @Override
        public void onOldObject(OldObject object) {
            leaks.onOldObject(object);
        }

        @Override
        public void onGaugeReading(GaugeReading reading) {
            leaks.onGaugeReading(reading);
        }

        @Override
        public void onTracedCall(TracedCall call) {
            callers.onTracedCall(call);
        }

        @Override
        public Optional<SectionContent> conclude(RunSummary summary) {
            return profile.content()
                    .map(content -> leaks.cannotTell(summary)
                            ? content.figure("A leak", SectionValue.of(CANNOT_TELL))
                            : content)
                    .map(SectionContent.Builder::build);
        }

        @Override
        public Verdict review(String rule, Verdict verdict, RunSummary summary) {
            return switch (rule) {
                case LeakSearch.RULE -> leaks.review(verdict, summary);
                case "humongous-allocation" -> FindingEdits.each(verdict, finding -> arrays.nameIn(finding, summary));
                case "explicit-gc" -> FindingEdits.each(verdict, finding -> callers.nameIn(finding, summary.run()));
                case "gc-overhead", "allocation-stall", "pacing" ->
                    FindingEdits.each(verdict, finding -> TopAllocators.nameIn(finding, profile, summary.run()));
                default -> verdict;
            };
        }
    }
}
