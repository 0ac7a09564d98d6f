package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;

/** Allocation, promotion, the heap after collection, and the processor time of pauses. */
final class HeapSection {
    private HeapSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        HeapSummary heap = run.heap();
        List<Fact> facts = new ArrayList<>();
        run.liveSet().ifPresent(live -> facts.add(liveSet(live, run.run())));
        String bound = heap.allocationIsLowerBound() ? "at least " : "";
        String each = run.members().isEmpty() ? "" : " in an average run";
        flow(facts, "Allocated", bound, heap.allocatedBytes(), heap.allocatedBytesPerSecond(), each, measuredOver(run));
        flow(facts, "Promoted", "", heap.promotedBytes(), heap.promotedBytesPerSecond(), each, " in all");
        Distribution after = heap.afterCollectionBytes().orElse(null);
        if (after != null && after.count() > 0) {
            String range = "from " + Amounts.size(after.min()) + " to " + Amounts.size(after.max());
            if (heap.lastAfterCollectionBytes().isPresent()) {
                range += ", last " + CellText.size(heap.lastAfterCollectionBytes());
            }
            if (heap.maxCapacityBytes().isPresent()) {
                range += "; up to " + CellText.size(heap.maxCapacityBytes()) + " committed";
            }
            facts.add(new Fact("After collection", "median " + Amounts.size(after.quantile(0.5)), range));
        } else if (heap.maxCapacityBytes().isPresent()) {
            facts.add(new Fact("Committed", "up to " + CellText.size(heap.maxCapacityBytes()), ""));
        }
        if (run.cpu().isPresent() && !limits.brief()) {
            CpuTimes cpu = run.cpu().get();
            String rest =
                    Amounts.duration(cpu.systemNanos()) + " system, " + Amounts.duration(cpu.realNanos()) + " real";
            facts.add(new Fact("CPU in pauses", Amounts.duration(cpu.userNanos()) + " user", rest));
        }
        if (!facts.isEmpty()) {
            page.detailSection("Heap");
            page.facts(facts);
        }
    }

    private static Fact liveSet(LiveSet live, Run run) {
        String size = Amounts.size(live.bytes());
        if (live.isUpperBound()) {
            return new Fact(
                    "Live set",
                    "at most " + size,
                    "for a real figure, " + (run.isHotSpot() ? "run jcmd PID GC.run" : "force a full collection")
                            + " once at peak load");
        }
        boolean isRough = live.mostBytes() > live.bytes();
        return new Fact(
                "Live set",
                "about " + size,
                isRough ? "or up to " + Amounts.size(live.mostBytes()) + ": few collections showed it" : "at its peak");
    }

    /** Allocation shows only from the first collection to the last, which can be a small part of the run. */
    private static String measuredOver(RunSummary run) {
        double rate = run.heap().allocatedBytesPerSecond().orElse(0);
        if (rate == 0 || !run.members().isEmpty()) {
            return " in all";
        }
        long nanos = Math.round(1e9 * run.heap().allocatedBytes().orElse(0) / rate);
        if (CostText.leadsWithStalls(run) && run.run().format().orElse("").equals(Names.Format.JFR)) {
            return " in " + Amounts.duration(nanos); // The threads' counters may cover the whole recording.
        }
        String sight = run.heap().afterCollectionBytes().isPresent() ? "collection" : "heap sample";
        return " in the " + Amounts.duration(nanos) + " from the first " + sight + " to the last";
    }

    private static void flow(
            List<Fact> facts,
            String label,
            String bound,
            OptionalLong bytes,
            OptionalDouble rate,
            String each,
            String over) {
        // A rate leaves out the first collection, which may be the only one that promoted anything.
        if (rate.orElse(0) > 0 || (rate.isPresent() && bytes.orElse(0) == 0)) {
            String total = bytes.isPresent() ? CellText.size(bytes) + over : "";
            facts.add(new Fact(label, bound + Phrases.rate(rate.getAsDouble()) + each, total));
        } else if (bytes.isPresent()) {
            facts.add(new Fact(label, bound + CellText.size(bytes), ""));
        }
    }
}
