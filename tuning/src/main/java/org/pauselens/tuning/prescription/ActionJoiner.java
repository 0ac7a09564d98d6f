package org.pauselens.tuning.prescription;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.HeapLimit;

/** Takes one action from each finding that needs one, as long as they all go together on one command line. */
final class ActionJoiner {
    private static final Pattern SELECTS_COLLECTOR =
            Pattern.compile("Use(G1|Parallel|Serial|ConcMarkSweep|Z|Shenandoah|Epsilon)GC");

    /** By the flag that selects a collector, the names of those that only it reads. */
    private static final Map<String, Pattern> OWN_FLAGS = Map.of(
            "UseG1GC", Pattern.compile("G1.*|InitiatingHeapOccupancyPercent"),
            "UseConcMarkSweepGC", Pattern.compile(".*CMS.*|ParGC.*|UseParNewGC"),
            "UseParallelGC", Pattern.compile("UseAdaptiveSizePolicy|InitialSurvivorRatio|MinSurvivorRatio"),
            "UseZGC", Pattern.compile("Z[A-Z].*"),
            "UseShenandoahGC", Pattern.compile("Shenandoah.*"));

    /** Flags that several collectors read, but whose right value holds for one alone. */
    private static final Pattern SHAPES_GENERATIONS =
            Pattern.compile("(Max)?NewSize|NewRatio|.*SurvivorRatio|.*TenuringThreshold");

    private static final double MOST_YOUNG_SHARE = 0.75;
    private static final int LEAST_REGIONS = 16;

    private final Run run;
    private final long heapBytes;
    private final long leastHeapBytes;
    private final List<Finding> treated = new ArrayList<>();
    private ArgumentEdits changes = new ArgumentEdits();

    ActionJoiner(RunSummary summary) {
        run = summary.run();
        heapBytes = HeapLimit.bytes(summary);
        leastHeapBytes = Math.min(heapBytes, HeapSizes.least(summary));
        for (Finding finding : summary.findings()) {
            if (finding.severity() != Severity.NOTE
                    && finding.symptomOf().isEmpty()
                    && isWorthAFlag(finding, summary)) {
                finding.actions().stream()
                        .filter(Action::changesFlags)
                        .filter(this::fits)
                        .findFirst()
                        .ifPresent(action -> {
                            changes = changes.with(action);
                            treated.add(finding);
                        });
            }
        }
        newCollector(changes)
                .ifPresent(collector -> changes.remove(run.arguments().orElse(List.of()).stream()
                        .filter(argument -> JvmArguments.flagsSetBy(argument).keySet().stream()
                                .anyMatch(flag -> isForAnother(flag, collector)))
                        .toList()));
    }

    /** Beside a cause that costs ten times as much, a finding would only distract, unless it makes the long pauses. */
    private static boolean isWorthAFlag(Finding finding, RunSummary summary) {
        long chiefNanos = summary.findings().get(0).atStakeNanos().orElse(0);
        return finding.severity() == Severity.CRITICAL
                || finding.atStakeNanos().orElse(chiefNanos) >= chiefNanos / 10
                || (finding.explains().contains("pause-goal")
                        && !summary.findings().get(0).explains().contains("pause-goal"));
    }

    ArgumentEdits changes() {
        return changes;
    }

    /** The findings from which an action was taken, in their order. */
    List<Finding> treated() {
        return treated;
    }

    /** The flag that selects another collector, if the changes have one. */
    static Optional<String> newCollector(ArgumentEdits changes) {
        return collectors(changes).stream().findFirst();
    }

    private static List<String> collectors(ArgumentEdits changes) {
        return changes.added().entrySet().stream()
                .filter(flag -> SELECTS_COLLECTOR.matcher(flag.getKey()).matches()
                        && flag.getValue().equals("true"))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean fits(Action action) {
        ArgumentEdits own = new ArgumentEdits().with(action);
        ArgumentEdits joined = changes.with(action);
        boolean agrees = own.touched().stream()
                .filter(changes::touches)
                .allMatch(flag ->
                        Objects.equals(own.added().get(flag), changes.added().get(flag)) || mayFollowHeap(flag, own));
        boolean sizesYoungTwice =
                own.touches("NewRatio") != changes.touches("NewRatio") && setsYoung(own) && setsYoung(changes);
        boolean sizesHeapTwice =
                setsHeap(own) && setsHeap(changes) && own.heapBytes(0, run) != changes.heapBytes(0, run);
        return agrees && !sizesYoungTwice && !sizesHeapTwice && suitsOneCollector(joined, own) && suitsHeap(joined);
    }

    /** An initial size that was advised for the present heap gives way to one that comes with a new heap. */
    private boolean mayFollowHeap(String flag, ArgumentEdits own) {
        return flag.equals("InitialHeapSize") && setsHeap(own) != setsHeap(changes);
    }

    private static boolean setsHeap(ArgumentEdits some) {
        return some.added().containsKey("MaxHeapSize") || some.added().containsKey("MaxRAMPercentage");
    }

    private static boolean setsYoung(ArgumentEdits some) {
        return !Collections.disjoint(some.added().keySet(), List.of(ArgumentEdits.YOUNG_SIZES));
    }

    private boolean suitsOneCollector(ArgumentEdits joined, ArgumentEdits own) {
        List<String> collectors = collectors(joined);
        if (collectors.size() != 1) {
            return collectors.isEmpty();
        }
        ArgumentEdits forOldCollector = newCollector(changes).isPresent() ? own : changes;
        return forOldCollector.added().keySet().stream()
                .noneMatch(flag -> isForAnother(flag, collectors.get(0))
                        || SHAPES_GENERATIONS.matcher(flag).matches());
    }

    private static boolean isForAnother(String flag, String collector) {
        return OWN_FLAGS.entrySet().stream()
                .anyMatch(own -> !own.getKey().equals(collector)
                        && own.getValue().matcher(flag).matches());
    }

    private boolean suitsHeap(ArgumentEdits joined) {
        long bytes = joined.heapBytes(heapBytes, run);
        long youngBytes = Math.max(
                joined.number("NewSize").orElse(0), joined.number("MaxNewSize").orElse(0));
        return bytes == 0
                || (bytes >= leastHeapBytes
                        && youngBytes <= MOST_YOUNG_SHARE * bytes
                        && joined.number("G1HeapRegionSize").orElse(0) <= bytes / LEAST_REGIONS);
    }
}
