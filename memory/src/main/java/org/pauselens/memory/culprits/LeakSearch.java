package org.pauselens.memory.culprits;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.memory.sites.AllocationProfile;

/**
 * Names the leaking site in the finding of {@code live-set-growth}. That rule needs many collections of the old generation.
 * Fewer are enough here, if the floor has risen and a site's objects pile up.
 */
public final class LeakSearch implements RunListener {
    public static final String RULE = "live-set-growth";

    private static final int MOST_OBJECTS = 10_000;
    private static final double WARM_UP = 0.25;
    private static final Set<String> SYMPTOMS = Set.of(
            "heap-size",
            "thrashing",
            "full-gc",
            "evacuation-failure",
            "allocation-stall",
            "pacing",
            "degenerated-gc",
            "continuous-marking",
            "premature-promotion",
            "survivor-copying",
            "mixed-pauses",
            "gc-overhead");

    private final AllocationProfile profile;
    private final FloorRise floors = new FloorRise();
    private final List<OldObject> objects = new ArrayList<>();

    /** The times that the recording covers, which may be a small part of its log's. */
    private final LongSummaryStatistics recordedNanos = new LongSummaryStatistics();

    public LeakSearch(AllocationProfile profile) {
        this.profile = profile;
    }

    @Override
    public void onPause(Pause pause) {
        floors.onPause(pause);
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        floors.onConcurrentPhase(phase);
    }

    @Override
    public void onAllocationSample(AllocationSample sample) {
        recordedNanos.accept(sample.time().nanos());
    }

    @Override
    public void onGaugeReading(GaugeReading reading) {
        recordedNanos.accept(reading.time().nanos());
    }

    @Override
    public void onOldObject(OldObject object) {
        if (objects.size() < MOST_OBJECTS) {
            objects.add(object);
        }
    }

    /** Only those of the recording's first half, as a later one may just not have been collected yet. */
    public long survivorsFrom(StackTraceElement line) {
        return objects.stream()
                .filter(object -> object.time().nanos() - recordedNanos.getMin()
                        < recordedNanos.getMax() - object.time().nanos())
                .filter(object -> object.stack().site().equals(Optional.of(line)))
                .count();
    }

    public Verdict review(Verdict verdict, RunSummary summary) {
        List<LeakSuspect> suspects = recordedNanos.getCount() == 0
                ? List.of()
                : LeakSuspect.among(objects, profile, recordedNanos.getMin(), recordedNanos.getMax());
        if (suspects.isEmpty()) {
            return FindingEdits.each(verdict, finding -> withoutSite(finding, summary.run()));
        }
        Verdict found = verdict.findings().isEmpty()
                ? ofRisingFloor(summary).map(Verdict::found).orElse(verdict)
                : verdict;
        return FindingEdits.each(found, finding -> withSite(finding, suspects));
    }

    private Optional<Finding> ofRisingFloor(RunSummary summary) {
        long heapBytes = summary.run().maxHeapBytes().orElse(0);
        double notableBytes =
                heapBytes * Quantity.SHARE.parse(summary.thresholds().getOrDefault(RULE + ".growth", "10%"));
        return floors.between(warmNanos(), recordedNanos.getMax(), notableBytes)
                .filter(rise -> heapBytes > 0)
                .map(rise -> finding(rise, heapBytes));
    }

    private long warmNanos() {
        return recordedNanos.getMin() + (long) (WARM_UP * (recordedNanos.getMax() - recordedNanos.getMin()));
    }

    /** Whether the heap has filled, and too few collections have shown if that is with garbage. */
    public boolean cannotTell(RunSummary summary) {
        Run run = summary.run();
        return !objects.isEmpty()
                && recordedNanos.getCount() > 0
                && run.maxHeapBytes().isPresent()
                && floors.uncheckedGainBytes(warmNanos(), recordedNanos.getMax())
                        > run.maxHeapBytes().getAsLong() / 5
                && review(Verdict.clear(), summary).findings().isEmpty();
    }

    private static Finding finding(FloorRise.Rise rise, long heapBytes) {
        long leftNanos = (long) (Math.max(0, heapBytes - rise.toBytes()) / rise.bytesPerNano());
        String message =
                "Possible leak: the data that survived collection rose from " + Amounts.size(rise.fromBytes()) + " to "
                        + Amounts.size(rise.toBytes()) + " in " + Amounts.duration(rise.nanos()) + ". At that rate the "
                        + Amounts.size(heapBytes) + " heap is full about " + Amounts.duration(leftNanos) + " later.";
        return Finding.builder(RULE, leftNanos < rise.nanos() ? Severity.CRITICAL : Severity.WARNING, message)
                .explains(new TreeSet<>(SYMPTOMS))
                .advice(List.of(
                        "If it is a cache or a data set that is still filling, bound it. No GC flag cures a leak."))
                .build();
    }

    private Finding withSite(Finding finding, List<LeakSuspect> suspects) {
        LeakSuspect chief = suspects.get(0);
        Finding named = FindingEdits.saying(
                finding,
                "The objects that pile up are made in " + chief.place()
                        + chief.holder().map(holder -> " and held by " + holder).orElse("") + ".");
        for (LeakSuspect suspect : suspects.subList(0, Math.min(2, suspects.size()))) {
            named = FindingEdits.citing(
                    named,
                    "Of " + Amounts.count(objects.size(), "sampled survivor") + ", "
                            + suspect.survivors().size() + " come from " + suspect.place() + ", most of them "
                            + suspect.className() + ".");
        }
        return FindingEdits.advisingFirst(
                named,
                Action.of(
                        chief.holder().isPresent()
                                ? "Remove those objects from their holder when they are no longer needed, or bound it."
                                : "That is where they are made, not what keeps them. To see that, run jcmd PID JFR.dump path-to-gc-roots=true"
                                        + " filename=leak.jfr while it records. That stops the program for as long as a full collection."));
    }

    private Finding withoutSite(Finding finding, Run run) {
        String collector = run.collector().orElse("");
        if (objects.isEmpty()
                && recordedNanos.getCount() > 0
                && (collector.equals(Names.Collector.ZGC) || collector.equals(Names.Collector.SHENANDOAH))) {
            return FindingEdits.citing(
                    finding,
                    "The recording cannot name the code: this JDK samples no old objects under " + collector + ".");
        }
        boolean hasStacks = 10
                        * objects.stream()
                                .filter(object -> object.stack().site().isPresent())
                                .count()
                > 9L * objects.size();
        return hasStacks
                ? FindingEdits.citing(finding, "No one site's objects pile up all through the recording.")
                : FindingEdits.askingForProfile(finding, run);
    }
}
