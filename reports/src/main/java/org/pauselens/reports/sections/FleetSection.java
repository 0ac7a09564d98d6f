package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.ShortNames;

/** The members of a merge: what was found in how many of them, and which stand out. */
final class FleetSection {
    private static final double OUTLIER_RATIO = 2;

    private static final Comparator<Sighting> MOST_AT_STAKE_FIRST = Comparator.comparing(
                    (Sighting sighting) -> sighting.finding.severity())
            .thenComparingLong(sighting -> sighting.finding.atStakeNanos().orElse(0))
            .reversed();

    /** A rule's finding in one run. */
    private record Sighting(Finding finding, String runName) {}

    private FleetSection() {}

    /** Returns the members that have a row. */
    static List<ListedRun> write(List<Member> members, PageLimits limits, Page page) {
        List<String> names = ShortNames.of(
                members.stream().map(member -> member.run().name()).toList());
        List<ListedRun> all = IntStream.range(0, members.size())
                .mapToObj(i -> ListedRun.of(names.get(i), members.get(i)))
                .toList();
        double largest = members.stream()
                .mapToDouble(member -> member.costShare().orElse(0))
                .max()
                .orElse(0);
        long outliers = members.stream().filter(FleetSection::isOutlier).count();
        RunTable rows = new RunTable(all, limits);
        List<Integer> places = PageLimits.firstAndCritical(
                IntStream.range(0, all.size()).boxed().toList(),
                limits.listedRuns(),
                i -> all.get(i).mustBeListed(limits));
        List<ListedRun> shown = places.stream().map(all::get).toList();
        for (int place : places) {
            Member member = members.get(place);
            rows.add(all.get(place), member.p99OverMedian(), member.costShare())
                    .bar(largest > 0 ? member.costShare().orElse(0) / largest : 0);
        }
        PageLimits.countRest(rows.table(), members.size(), shown.size());
        page.section("Members, gravest and costliest first");
        page.paragraph((outliers == 0 ? "No run" : Amounts.count(outliers, "run")) + (outliers > 1 ? " have" : " has")
                + " a p99 of twice the median run's or more.");
        page.table(rows.table());
        findings(all, limits, page);
        return shown;
    }

    private static boolean isOutlier(Member member) {
        return member.p99OverMedian().orElse(0) >= OUTLIER_RATIO;
    }

    private static void findings(List<ListedRun> members, PageLimits limits, Page page) {
        List<List<Sighting>> rules = sightingsByRule(members);
        if (rules.isEmpty()) {
            return;
        }
        page.section("Findings");
        List<List<Sighting>> shown = PageLimits.firstAndCritical(
                rules, limits.phaseRows(), rule -> rule.get(0).finding.severity() == Severity.CRITICAL);
        for (int place = 0; place < shown.size(); place++) {
            page.card(card(shown.get(place), place, limits));
        }
        if (rules.size() > shown.size()) {
            page.aside(Amounts.count(rules.size() - shown.size(), "more finding") + " not shown.");
        }
    }

    /** For each rule, the runs in which it fired. Both the rules and their runs have the most at stake first. */
    private static List<List<Sighting>> sightingsByRule(List<ListedRun> members) {
        Map<String, List<Sighting>> byRule = new LinkedHashMap<>();
        for (ListedRun member : members) {
            Map<String, Sighting> own = new LinkedHashMap<>();
            FindingsSection.causes(member.findings()).stream()
                    .map(finding -> new Sighting(finding, member.name()))
                    .sorted(MOST_AT_STAKE_FIRST)
                    .forEach(sighting -> own.putIfAbsent(sighting.finding.rule(), sighting));
            own.forEach((rule, sighting) ->
                    byRule.computeIfAbsent(rule, key -> new ArrayList<>()).add(sighting));
        }
        byRule.values().forEach(sightings -> sightings.sort(MOST_AT_STAKE_FIRST));
        return byRule.values().stream()
                .sorted(Comparator.comparing(sightings -> sightings.get(0), MOST_AT_STAKE_FIRST))
                .toList();
    }

    private static Card card(List<Sighting> sightings, int place, PageLimits limits) {
        Sighting chief = sightings.get(0);
        if (sightings.size() == 1) {
            return FindingsSection.card(chief.finding, "in " + chief.runName, place, limits);
        }
        String remark = "in " + Amounts.count(sightings.size(), "run") + ", most of all in " + chief.runName;
        Card card = FindingsSection.card(chief.finding, remark, place, limits);
        List<String> others = sightings.stream().skip(1).map(Sighting::runName).toList();
        List<String> evidence = new ArrayList<>(card.evidence());
        evidence.add("Also in " + Phrases.some(others, limits.rows()) + ".");
        return new Card(card.tone(), card.rule(), card.remark(), card.message(), evidence, card.advice());
    }
}
