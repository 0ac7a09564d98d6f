package org.pauselens.diagnoses.advice;

import java.util.Map;
import java.util.OptionalLong;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.FindingBuilder;

/** Advice that serves more than one rule. */
public final class HeapAdvice {
    private HeapAdvice() {}

    /** How to make G1 or CMS start collecting the old generation while there is still room. */
    public static FindingBuilder markEarlier(FindingBuilder finding) {
        return finding.advise("Start marking earlier: raise -XX:G1ReservePercent (default 10).")
                .advise("Lower -XX:InitiatingHeapOccupancyPercent (default 45), the occupancy at which marking starts.")
                .advise("Add -XX:-G1UseAdaptiveIHOP to hold G1 to that occupancy.")
                .advise("Start marking earlier: lower -XX:CMSInitiatingOccupancyFraction, to 70 for example.")
                .advise("Add -XX:+UseCMSInitiatingOccupancyOnly to hold CMS to that occupancy.");
    }

    /** Tells G1's users to let it size the young generation, unless the input shows that they do. */
    public static FindingBuilder freeYoungSize(FindingBuilder finding, RunSummary summary) {
        Map<String, String> flags = summary.run().flags();
        boolean fixed = flags.containsKey("NewSize") || flags.containsKey("NewRatio");
        return finding.adviseIf(
                RunLookup.uses(summary, Names.Collector.G1) && (fixed || flags.isEmpty()),
                "Remove -Xmn and -XX:NewRatio if they are set: they stop G1 from resizing the young generation.");
    }

    /** Advice to enlarge the heap, to which the caller adds the reason and the full stop. */
    public static String moreHeap(RunSummary summary) {
        OptionalLong max = summary.run().maxHeapBytes();
        return "Raise -Xmx" + (max.isPresent() ? " (now " + Amounts.size(max.getAsLong()) + ")" : "");
    }
}
