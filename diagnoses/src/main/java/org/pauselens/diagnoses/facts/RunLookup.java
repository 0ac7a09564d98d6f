package org.pauselens.diagnoses.facts;

import java.util.Comparator;
import java.util.stream.Stream;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;

/** What several rules ask of a run and its summary. */
public final class RunLookup {
    private RunLookup() {}

    public static boolean uses(RunSummary summary, String collector) {
        return uses(summary.run(), collector);
    }

    public static boolean uses(Run run, String collector) {
        return run.collector().orElse("").equals(collector);
    }

    /** Whether the collector moves objects while the program runs, and so has no young pauses. */
    public static boolean isConcurrent(Run run) {
        return uses(run, Names.Collector.ZGC) || uses(run, Names.Collector.SHENANDOAH);
    }

    public static boolean isNativeImage(Run run) {
        return run.vm().orElse("").equals(Names.Vm.NATIVE_IMAGE);
    }

    public static boolean isFormat(Run run, String format) {
        return run.format().orElse("").equals(format);
    }

    public static long pauses(RunSummary summary) {
        return summary.pauses().map(Distribution::count).orElse(0L);
    }

    public static long pausedNanos(RunSummary summary) {
        return summary.pauses().map(Distribution::sum).orElse(0L);
    }

    public static long longestNanos(RunSummary summary) {
        return pauses(summary) == 0 ? 0 : summary.pauses().orElseThrow().max();
    }

    /** The median of the commonest kind of young pause, or 0. */
    public static long medianYoungNanos(RunSummary summary) {
        return kinds(summary, Names.Kind.YOUNG)
                .map(PauseKind::durations)
                .max(Comparator.comparingLong(Distribution::count))
                .map(durations -> durations.quantile(0.5))
                .orElse(0L);
    }

    /** The number of full collections that were neither requested nor for metaspace. */
    public static long pausesForHeapSpace(RunSummary summary) {
        long others = kinds(summary, Names.Kind.FULL)
                .flatMap(kind -> kind.causes().entrySet().stream())
                .filter(cause -> Causes.isRequest(cause.getKey()) || Causes.isMetaspace(cause.getKey()))
                .mapToLong(cause -> cause.getValue().count())
                .sum();
        return pauses(summary, Names.Kind.FULL) - others;
    }

    public static long youngPauses(RunSummary summary) {
        return pauses(summary, Names.Kind.YOUNG);
    }

    /** The number of young and full pauses. G1's Remark and Cleanup are not counted. */
    public static long collections(RunSummary summary) {
        return youngPauses(summary) + pauses(summary, Names.Kind.FULL);
    }

    public static long pauses(RunSummary summary, String kindPrefix) {
        return kinds(summary, kindPrefix)
                .mapToLong(kind -> kind.durations().count())
                .sum();
    }

    public static long pausedNanos(RunSummary summary, String kindPrefix) {
        return kinds(summary, kindPrefix)
                .mapToLong(kind -> kind.durations().sum())
                .sum();
    }

    static Stream<PauseKind> kinds(RunSummary summary, String prefix) {
        return summary.kinds().stream().filter(kind -> kind.name().startsWith(prefix));
    }

    /** The greatest size that the heap may have, else the greatest that it had, else 0. */
    public static long heapBytes(RunSummary summary) {
        return summary.run()
                .maxHeapBytes()
                .orElse(summary.heap().maxCapacityBytes().orElse(0));
    }
}
