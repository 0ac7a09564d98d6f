package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Moments;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The slowest pauses, each with what it takes to find it in the log. */
public final class SlowestSection {
    private SlowestSection() {}

    static void write(RunSummary run, Extent extent, Page page) {
        List<SlowPause> shown = Extent.first(run.slowest(), extent.rows());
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
                            moment(pause, run.run()),
                            extent.brief() && largest != null
                                    ? ""
                                    : pause.cause().orElse(""),
                            largest == null
                                    ? ""
                                    : Words.phase(largest) + ", " + Amounts.duration(largest.comparedNanos()),
                            run.members().isEmpty() ? "" : slow.runName())
                    .bar((double) pause.durationNanos() / shown.get(0).pause().durationNanos());
        }
        page.detailSection("Slowest pauses");
        page.pauses(table, shown);
    }

    private static String moment(Pause pause, Run run) {
        Timestamp start = pause.start().orElse(null);
        if (start == null) {
            return CellText.ABSENT;
        }
        if (start.uptimeNanos().isPresent()) {
            return Amounts.fixed(start.uptimeNanos().getAsLong() / 1e9, 3) + " s";
        }
        if (start.epochNanos().isPresent()) {
            return Moments.local(start.dateTime().orElseThrow());
        }
        return run.first().isPresent()
                ? "+" + Amounts.fixed((start.nanos() - run.first().get().nanos()) / 1e9, 3) + " s"
                : CellText.ABSENT;
    }

    /** Writes what a pause opens to. */
    public static void inside(SlowPause slow, Extent extent, Page page) {
        Pause pause = slow.pause();
        List<Fact> facts = new ArrayList<>();
        if (pause.start().isPresent() && pause.start().get().epochNanos().isPresent()) {
            facts.add(
                    new Fact("Began", Moments.iso(pause.start().get().dateTime().orElseThrow()), ""));
        }
        if (!pause.marks().isEmpty()) {
            facts.add(new Fact("Marked", Words.some(List.copyOf(pause.marks()), extent.rows()), ""));
        }
        if (pause.heap().isPresent()) {
            facts.add(occupancy("Heap", pause.heap().get()));
        }
        for (Map.Entry<String, Occupancy> space :
                Extent.first(List.copyOf(pause.spaces().entrySet()), extent.rows())) {
            facts.add(occupancy(space.getKey(), space.getValue()));
        }
        page.facts(facts);
        if (slow.breakdown().children().isEmpty()) {
            page.aside("The input has no phases for this pause.");
            return;
        }
        Table table = new Table().text("Phase").numbers("Time").gauge("Share").numbers("Of it waiting");
        phases(table, slow.breakdown(), pause.durationNanos(), 0, extent);
        page.table(table);
        page.aside("Negligible phases are left out.");
    }

    private static Fact occupancy(String space, Occupancy bytes) {
        return new Fact(
                space,
                Amounts.size((double) bytes.beforeBytes()) + " to " + Amounts.size((double) bytes.afterBytes()),
                bytes.capacityBytes().isPresent() ? "of " + CellText.size(bytes.capacityBytes()) : "");
    }

    private static void phases(Table table, Breakdown parent, long pauseNanos, int depth, Extent extent) {
        double negligibleNanos = extent.negligibleShare() * pauseNanos;
        for (Breakdown phase : parent.children()) {
            if (phase.nanos() > negligibleNanos && table.rows().size() < extent.phaseRows()) {
                row(table, phase.name(), phase.nanos(), phase.waitingNanos(), pauseNanos)
                        .depth(depth);
                phases(table, phase, pauseNanos, depth + 1, extent);
            }
        }
        if (parent.unexplainedNanos() > negligibleNanos && (depth == 0 || parent.unexplainedNanos() < parent.nanos())) {
            row(table, Words.UNEXPLAINED, parent.unexplainedNanos(), 0, pauseNanos)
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
