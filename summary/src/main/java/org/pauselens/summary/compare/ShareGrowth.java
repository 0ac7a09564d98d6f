package org.pauselens.summary.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionValue;

/** A row of a section's table of shares, such as an allocation site, that has grown by more than sampling explains. */
record ShareGrowth(String table, String name, double base, double candidate) implements Diff.GrownShare {
    private static final double LEAST_GROWTH = 0.05;
    private static final double STANDARD_ERRORS = 3;

    static List<Diff.GrownShare> between(RunSummary base, RunSummary candidate) {
        List<Diff.GrownShare> grown = new ArrayList<>();
        candidate.sections().forEach((name, section) -> {
            SectionContent before = base.sections().get(name);
            for (SectionTable table : section.tables()) {
                for (SectionTable earlier : before == null ? List.<SectionTable>of() : before.tables()) {
                    if (earlier.title().equals(table.title())
                            && earlier.samples().isPresent()
                            && table.samples().isPresent()) {
                        addGrown(earlier, table, grown);
                    }
                }
            }
        });
        grown.sort(Comparator.comparingDouble(share -> share.base() - share.candidate()));
        return List.copyOf(grown);
    }

    private static void addGrown(SectionTable base, SectionTable candidate, List<Diff.GrownShare> grown) {
        Map<String, Double> baseShares = shares(base);
        shares(candidate).forEach((name, share) -> {
            double before = baseShares.getOrDefault(name, 0.0);
            double mean = (before + share) / 2;
            double error = Math.sqrt(mean
                    * (1 - mean)
                    * (1.0 / base.samples().orElseThrow()
                            + 1.0 / candidate.samples().orElseThrow()));
            if (share - before > Math.max(LEAST_GROWTH, STANDARD_ERRORS * error)) {
                grown.add(new ShareGrowth(candidate.title(), name, before, share));
            }
        });
    }

    private static Map<String, Double> shares(SectionTable table) {
        Map<String, Double> shares = new LinkedHashMap<>();
        for (List<SectionValue> row : table.rows()) {
            if (row.size() > 1 && row.get(1).amount().isPresent()) {
                row.get(0)
                        .text()
                        .ifPresent(name -> shares.put(name, row.get(1).amount().getAsDouble()));
            }
        }
        return shares;
    }
}
