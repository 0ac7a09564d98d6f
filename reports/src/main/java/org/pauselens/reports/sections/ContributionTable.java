package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The phases that account for the difference between two sets of pauses. Its rows add up to that difference. */
public final class ContributionTable {
    private static final double NEGLIGIBLE_SHARE = 0.02;
    private static final int MAX_ROWS = 8;

    private ContributionTable() {}

    /** If {@code base}, a column's heading, is null, the table only shows where the compared pauses' time went. */
    public static Table of(
            List<Contribution> parts,
            long differenceNanos,
            @Nullable String base,
            String compared,
            int rows,
            PageLimits limits) {
        boolean everything = limits.negligibleShare() == 0;
        int limit = everything ? limits.phaseRows() : Math.min(MAX_ROWS, rows);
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
        for (int i = 0; i < parts.size(); i++) {
            boolean isFolded = i >= shown.size();
            Contribution part = isFolded ? rest.get(i - shown.size()) : shown.get(i);
            long waitingNanos = Math.abs(part.waitingNanos());
            String waiting = waitingNanos > NEGLIGIBLE_SHARE * scale ? Amounts.duration(waitingNanos) : "";
            add(
                            table,
                            name(part, isFolded ? parts : shown),
                            part.baseNanos(),
                            part.comparedNanos(),
                            base != null,
                            scale,
                            waiting)
                    .tone(part.differenceNanos() < 0 ? Tone.GOOD : Tone.PLAIN)
                    .foldedIf(isFolded);
        }
        if (!rest.isEmpty()) {
            long restBase = rest.stream().mapToLong(Contribution::baseNanos).sum();
            long restCompared =
                    rest.stream().mapToLong(Contribution::comparedNanos).sum();
            add(table, "(" + rest.size() + " more)", restBase, restCompared, base != null, scale, "")
                    .standIn();
        }
        if (!limits.brief() && parts.size() > 1) {
            long wholeBase = parts.stream().mapToLong(Contribution::baseNanos).sum();
            long wholeCompared =
                    parts.stream().mapToLong(Contribution::comparedNanos).sum();
            add(table, "Whole pause", wholeBase, wholeCompared, base != null, scale, "")
                    .tone(Tone.MUTED);
        }
        return table;
    }

    /** The change, either way, that a phase needs for a row: not negligible, and among the largest. */
    private static long leastShownNanos(List<Contribution> parts, int limit, long scale) {
        long[] changes = parts.stream()
                .mapToLong(part -> Math.abs(part.differenceNanos()))
                .sorted()
                .toArray();
        return Math.max((long) (NEGLIGIBLE_SHARE * scale), changes[Math.max(0, changes.length - limit)]);
    }

    private static Table.Row add(
            Table table, String name, long base, long compared, boolean hasBase, long scale, String waiting) {
        String change = hasBase ? CellText.durationChange(compared - base) : CellText.share(compared, scale);
        return table.add(name, hasBase ? Amounts.duration(base) : "", Amounts.duration(compared), change, waiting)
                .bar((double) Math.abs(compared - base) / scale);
    }

    private static String name(Contribution part, List<Contribution> all) {
        String name = Phrases.phase(part);
        boolean ambiguous = all.stream()
                .anyMatch(other -> !other.path().equals(part.path())
                        && Phrases.phase(other).equals(name));
        return ambiguous && !part.unexplained() ? Phrases.withParent(part.path()) : name;
    }
}
