package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.DateText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The slowest pauses, each with what it takes to find it in the log. */
public final class SlowestSection {
    private SlowestSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        List<SlowPause> shown = PageLimits.first(run.slowest(), limits.rows());
        if (shown.isEmpty()) {
            return;
        }
        Table table = new Table().text("Pause").gauge("Duration").numbers("GC", "At");
        table.text("Cause", "Largest phase").with(Table.Type.NAME, "Run");
        for (SlowPause slow : shown) {
            Pause pause = slow.pause();
            Contribution largest = slow.largestPhase().orElse(null);
            table.add(
                            pause.kind(),
                            Amounts.exactDuration(pause.durationNanos()),
                            pause.id().isPresent() ? Long.toString(pause.id().getAsLong()) : CellText.ABSENT,
                            moment(pause.start(), run.run()),
                            limits.brief() && largest != null
                                    ? ""
                                    : pause.cause().orElse(""),
                            largest == null
                                    ? ""
                                    : Phrases.phase(largest) + ", " + Amounts.duration(largest.comparedNanos()),
                            run.members().isEmpty() ? "" : slow.runName())
                    .bar((double) pause.durationNanos() / shown.get(0).pause().durationNanos());
        }
        page.detailSection("Slowest pauses");
        page.pauses(table, shown);
    }

    static String moment(Optional<Timestamp> moment, Run run) {
        Timestamp start = moment.orElse(null);
        if (start == null) {
            return CellText.ABSENT;
        }
        if (start.uptimeNanos().isPresent()) {
            return Amounts.fixed(start.uptimeNanos().getAsLong() / 1e9, 3) + " s";
        }
        if (start.epochNanos().isPresent()) {
            return DateText.local(start.dateTime().orElseThrow());
        }
        return run.first().isPresent()
                ? "+" + Amounts.fixed((start.nanos() - run.first().get().nanos()) / 1e9, 3) + " s"
                : CellText.ABSENT;
    }

    /** Writes the details that a page shows when the reader expands a pause. */
    public static void inside(SlowPause slow, PageLimits limits, Page page) {
        Pause pause = slow.pause();
        List<Fact> facts = new ArrayList<>();
        if (pause.start().isPresent() && pause.start().get().epochNanos().isPresent()) {
            facts.add(new Fact(
                    "Began", DateText.iso(pause.start().get().dateTime().orElseThrow()), ""));
        }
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
        Table table = new Table().text("Phase").numbers("Time").gauge("Share").numbers("Of it waiting");
        phases(table, slow.breakdown(), pause.durationNanos(), 0, limits);
        page.table(table);
        page.aside("Negligible phases are left out.");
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
