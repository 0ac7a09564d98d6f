package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** The members of a merge: what was found in how many of them, and which stand out. */
final class FleetSection {
    private static final double OUTLIER_RATIO = 2;

    private FleetSection() {}

    static void write(List<Member> members, PageLimits limits, Page page) {
        double largest = 0;
        int outliers = 0;
        for (Member member : members) {
            largest = Math.max(largest, member.p99OverMedian().orElse(0));
            outliers += isOutlier(member) ? 1 : 0;
        }
        RunTable rows = new RunTable(members.stream().map(Member::run).toList(), limits);
        for (Member member : PageLimits.first(members, limits.listedRuns())) {
            String findings = RunTable.chiefRule(member.findings());
            rows.add(
                            member.run().name(),
                            member.run(),
                            member.elapsedNanos(),
                            member.pausedShare(),
                            member.pauses(),
                            member.p99OverMedian(),
                            findings)
                    .bar(member.p99OverMedian().orElse(0) / largest)
                    .tone(isOutlier(member) ? Tone.WARNING : Tone.PLAIN);
        }
        PageLimits.countRest(rows.table(), members.size(), limits.listedRuns());
        page.section("Members, outliers first");
        page.paragraph((outliers == 0 ? "No run" : Amounts.count(outliers, "run")) + (outliers > 1 ? " have" : " has")
                + " a p99 of twice the median run's or more.");
        page.table(rows.table());
        findings(members, limits, page);
    }

    private static boolean isOutlier(Member member) {
        return member.p99OverMedian().orElse(0) >= OUTLIER_RATIO;
    }

    private static void findings(List<Member> members, PageLimits limits, Page page) {
        Map<String, Spread> byRule = new LinkedHashMap<>();
        for (Member member : members) {
            Set<String> counted = new HashSet<>();
            for (Finding finding : member.findings()) {
                Spread one = new Spread(finding, member.run().name(), counted.add(finding.rule()) ? 1 : 0);
                byRule.merge(finding.rule(), one, Spread::plus);
            }
        }
        if (byRule.isEmpty()) {
            return;
        }
        List<Spread> spreads = new ArrayList<>(byRule.values());
        spreads.sort(Comparator.comparing(Spread::severity)
                .thenComparingInt(Spread::runs)
                .reversed());
        page.section("Findings");
        int shown = 0;
        for (Spread spread : PageLimits.first(spreads, limits.phaseRows())) {
            String remark = spread.runs() == 1
                    ? "in " + spread.runName()
                    : "in " + Amounts.count(spread.runs(), "run") + ", such as " + spread.runName();
            page.card(FindingsSection.card(spread.gravest(), remark, shown++, limits));
        }
        if (spreads.size() > limits.phaseRows()) {
            page.aside(Amounts.count(spreads.size() - limits.phaseRows(), "more finding") + " not shown.");
        }
    }

    /** One rule over the fleet: its gravest finding, where that was, and in how many runs it fired. */
    private record Spread(Finding gravest, String runName, int runs) {
        Severity severity() {
            return gravest.severity();
        }

        Spread plus(Spread other) {
            Spread graver = other.severity().compareTo(severity()) > 0 ? other : this;
            return new Spread(graver.gravest, graver.runName, runs + other.runs);
        }
    }
}
