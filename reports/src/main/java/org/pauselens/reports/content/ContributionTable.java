package org.pauselens.reports.content;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Contribution;
import org.pauselens.reports.page.Amounts;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The phases that account for the difference between two sets of pauses. Its rows add up to that difference. */
final class ContributionTable {
    private static final double NEGLIGIBLE_SHARE = 0.02;
    private static final int MAX_ROWS = 8;

    private ContributionTable() {}

    /** Without a heading for the base there is no base, and the table shows where the compared pauses' time went. */
    static Table of(
            List<Contribution> parts, long differenceNanos, @Nullable String base, String compared, Extent extent) {
        boolean everything = extent.negligibleShare() == 0;
        int limit = everything ? extent.phaseRows() : Math.min(MAX_ROWS, extent.rows());
        long scale = Math.abs(differenceNanos);
        for (Contribution part : parts) {
            scale = Math.max(scale, Math.abs(part.differenceNanos()));
        }
        Table table = new Table().text("Phase").numbers(base == null ? "" : base, compared);
        table.gauge(base == null ? "Share" : "Difference").numbers("Of it, workers waiting");
        long restBase = 0;
        long restCompared = 0;
        int folded = 0;
        for (Contribution part : parts) {
            long change = part.differenceNanos();
            if (table.rows().size() < limit && (everything || Math.abs(change) >= NEGLIGIBLE_SHARE * scale)) {
                boolean waited = Math.abs(part.waitingNanos()) > NEGLIGIBLE_SHARE * scale;
                String waiting = waited ? Amounts.duration(Math.abs(part.waitingNanos())) : "";
                add(table, name(part, parts), part.baseNanos(), part.comparedNanos(), base != null, scale, waiting)
                        .tone(change < 0 ? Tone.GOOD : Tone.PLAIN);
            } else {
                restBase += part.baseNanos();
                restCompared += part.comparedNanos();
                folded++;
            }
        }
        if (folded > 0) {
            add(table, "(" + folded + " more)", restBase, restCompared, base != null, scale, "").tone(Tone.MUTED);
        }
        return table;
    }

    private static Table.Row add(
            Table table, String name, long base, long compared, boolean hasBase, long scale, String waiting) {
        String change = hasBase ? Amounts.durationChange(compared - base) : Amounts.share(compared, scale);
        return table.add(name, hasBase ? Amounts.duration(base) : "", Amounts.duration(compared), change, waiting)
                .bar((double) Math.abs(compared - base) / scale);
    }

    private static String name(Contribution part, List<Contribution> all) {
        String name = Words.phase(part);
        for (Contribution other : all) {
            if (!part.unexplained() && !other.path().equals(part.path()) && Words.phase(other).equals(name)) {
                return Words.withParent(part.path());
            }
        }
        return name;
    }
}
