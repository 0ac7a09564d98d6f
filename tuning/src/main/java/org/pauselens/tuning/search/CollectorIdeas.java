package org.pauselens.tuning.search;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** The first setup to try under each collector. */
final class CollectorIdeas {
    /** Options that were chosen for the old collector, and would mislead or stop another. */
    private static final Pattern FOR_ONE_COLLECTOR = Pattern.compile(
            "-XX:[+-]?(G1|CMS|UseCMS|Z[A-Z]|Shenandoah|MaxGCPauseMillis|InitiatingHeap|ConcGCThreads|\\w*SurvivorRatio|\\w*TenuringThreshold).*");

    private CollectorIdeas() {}

    /** {@code common} is what all of them share. The bench leaves out the collectors that the JDK lacks. */
    static List<Setup> of(Setup common, Trial baseline, SearchTarget target) {
        boolean forLatency = target.objective() == Objective.LATENCY;
        List<String> collectors = forLatency
                ? List.of(
                        Names.Collector.G1,
                        Names.Collector.ZGC,
                        Names.Collector.SHENANDOAH,
                        Names.Collector.CMS,
                        Names.Collector.PARALLEL)
                : List.of(
                        Names.Collector.PARALLEL,
                        Names.Collector.SERIAL,
                        Names.Collector.G1,
                        Names.Collector.CMS,
                        Names.Collector.ZGC);
        List<Setup> setups = new ArrayList<>();
        for (String collector : collectors) {
            if (!collector.equals(baseline.figures().collector())
                    && (forLatency || !collector.equals(Names.Collector.ZGC) || hasRoomForZgc(baseline))) {
                setups.add(common.with(change(collector, baseline)));
            }
        }
        return setups;
    }

    /** It stalls unless the heap is many times the live set. */
    private static boolean hasRoomForZgc(Trial baseline) {
        return baseline.summary()
                .liveSet()
                .filter(live -> 6 * live.bytes() > baseline.figures().heapBytes())
                .isEmpty();
    }

    private static Action change(String collector, Trial baseline) {
        Run run = baseline.summary().run();
        Action change = JvmSettings.of(run).changeCollector("try " + collector, collector);
        List<String> add = new ArrayList<>(change.add());
        int jdk = run.jdkFeature().orElse(0);
        if (collector.equals(Names.Collector.ZGC) && jdk < 15) {
            add.add(0, "-XX:+UnlockExperimentalVMOptions");
        } else if (collector.equals(Names.Collector.ZGC) && (jdk == 21 || jdk == 22)) {
            add.add("-XX:+ZGenerational");
        }
        List<String> remove = new ArrayList<>(change.remove());
        run.arguments().orElse(List.of()).stream()
                .filter(FOR_ONE_COLLECTOR.asMatchPredicate())
                .forEach(remove::add);
        return change.adding(add).removing(remove);
    }

    static boolean changesCollector(Action step) {
        return step.add().stream().anyMatch(argument -> argument.matches("-XX:\\+Use\\w+GC"));
    }
}
