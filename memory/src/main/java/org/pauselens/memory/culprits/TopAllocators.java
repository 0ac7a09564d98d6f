package org.pauselens.memory.culprits;

import java.util.List;
import java.util.stream.Collectors;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Finding;
import org.pauselens.memory.sites.AllocationProfile;
import org.pauselens.memory.sites.MethodName;
import org.pauselens.memory.sites.SiteTotals;

/** Names the largest sites in a finding that less allocation would cure. */
public final class TopAllocators {
    private static final int MOST_NAMED = 3;
    private static final double LEAST_SHARE = 0.05;

    private TopAllocators() {}

    public static Finding nameIn(Finding finding, AllocationProfile profile, Run run) {
        List<SiteTotals> known = profile.ranked().stream()
                .filter(site -> !site.method().equals(MethodName.UNKNOWN))
                .toList();
        if (known.isEmpty()) {
            return FindingEdits.askingForProfile(finding, run);
        }
        String named = known.stream()
                .limit(MOST_NAMED)
                .filter(site -> profile.share(site) >= LEAST_SHARE)
                .map(site -> site.method() + " (" + Math.round(100 * profile.share(site)) + "%)")
                .collect(Collectors.joining(", "));
        return FindingEdits.saying(
                finding,
                named.isEmpty() ? "No method allocates a twentieth of all." : "Most is allocated by " + named + ".");
    }
}
