package org.pauselens.diagnoses;

import java.util.Map;
import org.pauselens.api.event.Names;
import org.pauselens.api.summary.RunSummary;

/** Advice that serves more than one rule. */
final class HeapAdvice {
    private HeapAdvice() {}

    /** How to make G1 or CMS start collecting the old generation while there is still room. */
    static Draft markEarlier(Draft draft) {
        return draft.advise("Start marking earlier: raise -XX:G1ReservePercent (default 10).")
                .advise("Lower -XX:InitiatingHeapOccupancyPercent (default 45), the occupancy at which marking starts.")
                .advise("Add -XX:-G1UseAdaptiveIHOP to hold G1 to that occupancy.")
                .advise("Start marking earlier: lower -XX:CMSInitiatingOccupancyFraction, to 70 for example.")
                .advise("Add -XX:+UseCMSInitiatingOccupancyOnly to hold CMS to that occupancy.");
    }

    /** Tells G1's users to let it size the young generation, unless the input shows that they do. */
    static Draft freeYoungSize(Draft draft, RunSummary summary) {
        Map<String, String> flags = summary.run().flags();
        boolean fixed = flags.containsKey("NewSize") || flags.containsKey("NewRatio");
        return draft.adviseIf(
                Runs.uses(summary, Names.Collector.G1) && (fixed || flags.isEmpty()),
                "Remove -Xmn and -XX:NewRatio if they are set: they stop G1 from resizing the young generation.");
    }
}
