package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.ShortNames;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The slowest pauses, each with what it takes to find it in the log. */
public final class SlowestSection {
    private static final String WAITING = "Of it waiting";

    private SlowestSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        List<SlowPause> shown = PageLimits.first(run.slowest(), limits.rows());
        if (shown.isEmpty()) {
            return;
        }
        Table table = new Table().text("Pause").gauge("Duration").numbers("GC").with(Table.Type.NAME, "At");
        table.text("Cause", "Largest phase").with(Table.Type.NAME, "Run");
        UnaryOperator<String> runNames = memberNames(run);
        for (SlowPause slow : shown) {
            Pause pause = slow.pause();
            Contribution largest = slow.largestPhase().orElse(null);
            Table.Row row = table.add(
                            pause.kind(),
                            Amounts.exactDuration(pause.durationNanos()),
                            pause.id().isPresent() ? Long.toString(pause.id().getAsLong()) : CellText.ABSENT,
                            Phrases.moment(pause.start(), run.run()),
                            limits.brief() && largest != null
                                    ? ""
                                    : pause.cause().orElse(""),
                            largest == null
                                    ? ""
                                    : Phrases.phase(largest) + ", " + Amounts.duration(largest.comparedNanos()),
                            runNames.apply(slow.runName()))
                    .bar((double) pause.durationNanos() / shown.get(0).pause().durationNanos());
            pause.start().ifPresent(start -> row.covers(start, pause.durationNanos()));
        }
        page.detailSection("Slowest pauses");
        page.pauses(table, shown);
    }

    /** Gives the short name of a member of a merge, and nothing for a single run. */
    static UnaryOperator<String> memberNames(RunSummary run) {
        List<String> paths = run.members().stream()
                .map(member -> member.run().name())
                .distinct()
                .toList();
        List<String> names = ShortNames.of(paths);
        return path -> paths.contains(path) ? names.get(paths.indexOf(path)) : paths.isEmpty() ? "" : path;
    }

    /** Writes the details that a page shows when the reader expands a pause. */
    public static void inside(SlowPause slow, PageLimits limits, Page page) {
        Pause pause = slow.pause();
        List<Fact> facts = new ArrayList<>();
        pause.start()
                .filter(start ->
                        start.epochNanos().isPresent() && start.uptimeNanos().isPresent())
                .ifPresent(start -> facts.add(new Fact("Uptime", Amounts.seconds(start.nanos()), "")));
        if (!pause.marks().isEmpty()) {
            facts.add(new Fact("Marked", Phrases.some(List.copyOf(pause.marks()), limits.rows()), ""));
        }
        pause.heap().ifPresent(heap -> facts.add(occupancy("Heap", heap)));
        for (Map.Entry<String, Occupancy> space :
                PageLimits.first(List.copyOf(pause.spaces().entrySet()), limits.rows())) {
            facts.add(occupancy(space.getKey(), space.getValue()));
        }
        page.facts(facts);
        if (slow.breakdown().children().isEmpty()) {
            page.aside("The input has no phases for this pause.");
            return;
        }
        Table table = new Table().text("Phase").numbers("Time").gauge("Share").numbers(WAITING);
        phases(table, slow.breakdown(), pause.durationNanos(), 0, limits);
        page.table(table);
        boolean hasWaiting = table.shownColumns().stream()
                .anyMatch(column -> column.heading().equals(WAITING));
        page.aside("Negligible phases are left out." + (hasWaiting ? " " + Phrases.WAITING_IS_INCLUDED : ""));
    }

    private static Fact occupancy(String space, Occupancy bytes) {
        return new Fact(
                space,
                Amounts.size(bytes.beforeBytes()) + " to " + Amounts.size(bytes.afterBytes()),
                bytes.capacityBytes().isPresent() ? "of " + CellText.size(bytes.capacityBytes()) : "");
    }

    private static void phases(Table table, Breakdown parent, long pauseNanos, int depth, PageLimits limits) {
        double negligibleNanos = limits.negligibleShare() * pauseNanos;
        for (Breakdown phase : parent.children()) {
            if (phase.nanos() > negligibleNanos && table.rows().size() < limits.phaseRows()) {
                row(table, phase.name(), phase.nanos(), phase.waitingNanos(), pauseNanos)
                        .depth(depth);
                phases(table, phase, pauseNanos, depth + 1, limits);
            }
        }
        if (parent.unexplainedNanos() > negligibleNanos && (depth == 0 || parent.unexplainedNanos() < parent.nanos())) {
            row(table, Phrases.UNEXPLAINED, parent.unexplainedNanos(), 0, pauseNanos)
                    .depth(depth)
                    .tone(Tone.MUTED);
        }
    }

    private static Table.Row row(Table table, String name, long nanos, long waitingNanos, long pauseNanos) {
        String waiting = waitingNanos == 0 ? "" : Amounts.duration(waitingNanos);
        return table.add(name, Amounts.duration(nanos), CellText.share(nanos, pauseNanos), waiting)
                .bar((double) nanos / pauseNanos);
    }
}
