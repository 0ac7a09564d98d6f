package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The phases that account for the difference between two sets of pauses. Its rows add up to that difference. */
final class ContributionTable {
    private static final double NEGLIGIBLE_SHARE = 0.02;
    private static final int MAX_ROWS = 8;

    private ContributionTable() {}

    /** Without a heading for the base there is no base, and the table shows where the compared pauses' time went. */
    static Table of(
            List<Contribution> parts,
            long differenceNanos,
            @Nullable String base,
            String compared,
            int rows,
            Extent extent) {
        boolean everything = extent.negligibleShare() == 0;
        int limit = everything ? extent.phaseRows() : Math.min(MAX_ROWS, rows);
        long scale = Math.abs(differenceNanos);
        for (Contribution part : parts) {
            scale = Math.max(scale, Math.abs(part.differenceNanos()));
        }
        Table table = new Table().text("Phase").numbers(base == null ? "" : base, compared);
        table.gauge(base == null ? "Share" : "Difference").numbers("Of it waiting");
        long leastShown = everything ? 0 : leastShownNanos(parts, limit, scale);
        List<Contribution> shown = new ArrayList<>();
        List<Contribution> rest = new ArrayList<>();
        for (Contribution part : parts) {
            (shown.size() < limit && Math.abs(part.differenceNanos()) >= leastShown ? shown : rest).add(part);
        }
        if (rest.size() == 1) {
            shown.add(rest.remove(0));
        }
        for (Contribution part : shown) {
            long waitingNanos = Math.abs(part.waitingNanos());
            String waiting = waitingNanos > NEGLIGIBLE_SHARE * scale ? Amounts.duration(waitingNanos) : "";
            add(table, name(part, shown), part.baseNanos(), part.comparedNanos(), base != null, scale, waiting)
                    .tone(part.differenceNanos() < 0 ? Tone.GOOD : Tone.PLAIN);
        }
        long restBase = 0;
        long restCompared = 0;
        for (Contribution part : rest) {
            restBase += part.baseNanos();
            restCompared += part.comparedNanos();
        }
        if (!rest.isEmpty()) {
            add(table, "(" + rest.size() + " more)", restBase, restCompared, base != null, scale, "")
                    .tone(Tone.MUTED);
        }
        return table;
    }

    /** The change, either way, that a phase needs for a row: not negligible, and among the largest. */
    private static long leastShownNanos(List<Contribution> parts, int limit, long scale) {
        long[] changes = new long[parts.size()];
        for (int i = 0; i < changes.length; i++) {
            changes[i] = Math.abs(parts.get(i).differenceNanos());
        }
        Arrays.sort(changes);
        return Math.max((long) (NEGLIGIBLE_SHARE * scale), changes[Math.max(0, changes.length - limit)]);
    }

    private static Table.Row add(
            Table table, String name, long base, long compared, boolean hasBase, long scale, String waiting) {
        String change = hasBase ? CellText.durationChange(compared - base) : CellText.share(compared, scale);
        return table.add(name, hasBase ? Amounts.duration(base) : "", Amounts.duration(compared), change, waiting)
                .bar((double) Math.abs(compared - base) / scale);
    }

    private static String name(Contribution part, List<Contribution> all) {
        String name = Words.phase(part);
        for (Contribution other : all) {
            if (!part.unexplained()
                    && !other.path().equals(part.path())
                    && Words.phase(other).equals(name)) {
                return Words.withParent(part.path());
            }
        }
        return name;
    }
}
