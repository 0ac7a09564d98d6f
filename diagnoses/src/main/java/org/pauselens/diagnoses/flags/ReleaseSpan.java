package org.pauselens.diagnoses.flags;

import java.util.Set;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.RunLookup;

/** The JDK releases that can have made a run: the one that the input names, else all that its contents allow. */
public record ReleaseSpan(int first, int last) {
    private static final int LAST_WITH_PERMANENT_GENERATION = 7;

    /** CMS lived until JDK 13, with the flags that it has in 11. */
    private static final int LAST_WITH_CMS = 11;

    public static ReleaseSpan of(RunSummary summary) {
        Run run = summary.run();
        boolean cms = RunLookup.uses(run, Names.Collector.CMS);
        if (run.jdkFeature().isPresent()) {
            int feature = run.jdkFeature().getAsInt();
            return cms && feature > LAST_WITH_CMS
                    ? new ReleaseSpan(LAST_WITH_CMS, LAST_WITH_CMS)
                    : new ReleaseSpan(feature, feature);
        }
        if (RunLookup.isFormat(run, Names.Format.LEGACY)) {
            return ofLegacyLog(summary);
        }
        Set<String> operations =
                summary.safepoints().map(stops -> stops.operations().keySet()).orElse(Set.of());
        boolean revokesBiases = operations.stream().anyMatch(operation -> operation.contains("Bias"));
        boolean scansRememberedSets =
                !PhaseLookup.inYoungPauses(summary, Set.of("Scan RS")).isEmpty();
        int last = cms || scansRememberedSets ? 11 : revokesBiases ? 17 : FlagTable.newestRelease();
        return new ReleaseSpan(Math.min(last, firstRelease(run, !operations.isEmpty())), last);
    }

    /** JDK 9 names no safepoint's operation. Under G1, it and JDK 10 have all that is advised for JDK 11. */
    private static int firstRelease(Run run, boolean namesOperations) {
        if (RunLookup.isConcurrent(run)) {
            return RunLookup.uses(run, Names.Collector.ZGC) ? 11 : 17;
        }
        if (RunLookup.isFormat(run, Names.Format.JFR)) {
            return 8;
        }
        return RunLookup.uses(run, Names.Collector.G1) ? 11 : namesOperations ? 10 : 9;
    }

    /** JDK 8 gives the cause of each collection. Earlier releases name only System.gc(), unless asked. */
    private static ReleaseSpan ofLegacyLog(RunSummary summary) {
        Set<String> causes = summary.causes().keySet();
        if (causes.stream().anyMatch(cause -> cause.startsWith("Metadata"))) {
            return new ReleaseSpan(8, 8);
        }
        int first = RunLookup.uses(summary, Names.Collector.G1) ? 7 : 6;
        return new ReleaseSpan(first, causes.stream().allMatch(Causes::isRequest) ? LAST_WITH_PERMANENT_GENERATION : 8);
    }

    public boolean hasPermanentGeneration() {
        return last <= LAST_WITH_PERMANENT_GENERATION;
    }
}
