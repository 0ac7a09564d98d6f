package org.pauselens.tuning.search;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.tuning.trial.TrialFigures;

/** The steps that a trial's log suggests for its own collector, likeliest first. */
final class StepIdeas {
    /** Flags that change only how the heap is collected. */
    private static final Pattern TUNABLE =
            Pattern.compile("(Max|Initial)HeapSize|(Max)?NewSize|NewRatio|MaxRAM(Percentage|Fraction)"
                    + "|(G1|CMS|UseCMS|Z[A-Z]).*|.*(GCThreads|SurvivorRatio|TenuringThreshold)|AlwaysTenure|InitiatingHeapOccupancyPercent"
                    + "|MaxGCPauseMillis|ParallelRefProcEnabled|ShenandoahGCMode|Unlock.*");

    private static final long MB = 1 << 20;

    private final SearchTarget target;
    private final RunSummary run;
    private final TrialFigures figures;
    private final JvmSettings settings;
    private final long heapBytes;
    private final long liveBytes;
    private final List<Action> ideas = new ArrayList<>();

    private StepIdeas(Trial trial, SearchTarget target, long liveBytes) {
        this.target = target;
        this.run = trial.summary();
        this.figures = trial.figures();
        this.settings = JvmSettings.of(run.run());
        this.heapBytes = figures.heapBytes();
        this.liveBytes = liveBytes;
    }

    /** {@code liveBytes} is the best figure of all trials so far. */
    static List<Action> after(Trial trial, SearchTarget target, long liveBytes) {
        StepIdeas next = new StepIdeas(trial, target, liveBytes);
        if (target.objective() == Objective.LATENCY) {
            next.shorterPauses();
        }
        next.fromFindings();
        next.committedHeap();
        switch (next.figures.collector()) {
            case Names.Collector.G1 -> next.forG1();
            case Names.Collector.ZGC, Names.Collector.SHENANDOAH -> next.forConcurrentCycles();
            default -> next.forFixedGenerations();
        }
        return next.ideas;
    }

    /** The prescription as a whole, and then each finding's own advice. The bench holds the heap to its limit. */
    private void fromFindings() {
        run.prescription()
                .map(Prescription::change)
                .filter(StepIdeas::isTunable)
                .ifPresent(change -> ideas.add(
                        Action.of("the prescription").adding(change.add()).removing(change.remove())));
        for (Finding finding : run.findings()) {
            finding.actions().stream()
                    .filter(StepIdeas::isTunable)
                    .forEach(action -> ideas.add(Action.of("advice on " + finding.rule())
                            .adding(action.add())
                            .removing(action.remove())));
        }
    }

    private static boolean isTunable(Action action) {
        return action.changesFlags()
                && Stream.concat(action.add().stream(), action.remove().stream())
                        .map(argument -> JvmArguments.flagsSetBy(argument).keySet())
                        .allMatch(flags -> !flags.isEmpty() && flags.stream().allMatch(TUNABLE.asMatchPredicate()));
    }

    /** A heap that starts small is collected far more often. A default maximum can be huge, so this takes what helps. */
    private void committedHeap() {
        long usedBytes = run.heap().maxCapacityBytes().orElse(0);
        long bytes = Math.min(heapBytes, Math.max(4 * usedBytes, 8 * liveBytes) / MB * MB);
        if (settings.number("InitialHeapSize").orElse(0) < 0.9 * bytes) {
            idea("start with a larger heap", "-Xms" + JvmArguments.size(bytes));
        }
    }

    private void shorterPauses() {
        long goalMillis = Math.max(1, target.goalNanos() / 1_000_000);
        if (figures.collector().equals(Names.Collector.G1)) {
            idea("tell G1 the goal", "-XX:MaxGCPauseMillis=" + goalMillis);
            idea("tell G1 half the goal", "-XX:MaxGCPauseMillis=" + Math.max(1, goalMillis / 2));
            idea("spread mixed collections", "-XX:G1MixedGCCountTarget=32");
        }
        run.slowest().stream()
                .findFirst()
                .map(SlowPause::pause)
                .filter(Pause::isYoung)
                .ifPresent(longest -> {
                    Occupancy young = longest.spaces()
                            .getOrDefault(Names.Space.EDEN, longest.spaces().get(Names.Space.YOUNG));
                    if (young != null) {
                        young(
                                "less to copy in a pause",
                                young.beforeBytes()
                                        * Math.min(0.5, 0.7 * target.goalNanos() / longest.durationNanos()));
                    }
                });
    }

    private void forFixedGenerations() {
        boolean isParallel = figures.collector().equals(Names.Collector.PARALLEL);
        long youngBytes = settings.number("MaxNewSize").orElse(heapBytes / 3);
        boolean isMostlyFull = 2 * nanosIn(Names.Kind.FULL) > figures.lostNanos();
        if (isMostlyFull) {
            young("more room for what is promoted", 0.6 * youngBytes);
        }
        if (heapBytes - 1.15 * liveBytes > 1.2 * youngBytes && !hasUnusedHeap()) {
            young(
                    "all that the live set leaves, for the young generation",
                    Math.min(0.8 * heapBytes, heapBytes - 1.15 * liveBytes));
            young(
                    "a larger young generation",
                    (youngBytes + Math.min(0.8 * heapBytes, heapBytes - 1.15 * liveBytes)) / 2);
        }
        if (isParallel) {
            idea("a large eden that stays so", "-XX:-UseAdaptiveSizePolicy", "-XX:SurvivorRatio=8");
        }
        idea("promote survivors sooner", "-XX:MaxTenuringThreshold=1");
        String[] fixed = isParallel ? new String[] {"-XX:-UseAdaptiveSizePolicy"} : new String[0];
        idea("larger survivor spaces", with(fixed, "-XX:SurvivorRatio=3"));
        idea("no survivor spaces to copy through", with(fixed, "-XX:SurvivorRatio=64", "-XX:MaxTenuringThreshold=0"));
        if (!figures.collector().equals(Names.Collector.SERIAL)) {
            fewerWorkers();
        }
        if (figures.collector().equals(Names.Collector.CMS)) {
            idea("start cycles later", "-XX:CMSInitiatingOccupancyFraction=80", "-XX:+UseCMSInitiatingOccupancyOnly");
        }
        young("a smaller young generation", 0.6 * youngBytes);
    }

    private void forG1() {
        long cycles = run.concurrent().stream()
                .filter(ConcurrentSummary::isCycle)
                .mapToLong(ConcurrentSummary::count)
                .sum();
        if (cycles >= 3 && liveBytes > 0.3 * heapBytes) {
            int jdk = run.run().jdkFeature().orElse(11);
            String start = (jdk >= 27 ? "-XX:G1IHOP=" : "-XX:InitiatingHeapOccupancyPercent=")
                    + Math.min(80, 100 * liveBytes / heapBytes + 20);
            idea("mark less often", jdk > 8 ? new String[] {start, "-XX:-G1UseAdaptiveIHOP"} : new String[] {start});
        }
        if (!hasUnusedHeap()) {
            young(
                    "a large young generation that stays so",
                    Math.min(0.6 * heapBytes, 0.85 * heapBytes - 1.2 * liveBytes));
        }
        idea("promote survivors sooner", "-XX:MaxTenuringThreshold=1");
        fewerWorkers();
        run.run().regionBytes().stream()
                .filter(bytes -> 64 * bytes <= heapBytes)
                .forEach(bytes -> idea("larger regions", "-XX:G1HeapRegionSize=" + JvmArguments.size(4 * bytes)));
    }

    private void forConcurrentCycles() {
        int cpus = run.run().availableCpus().orElse(0);
        if (figures.trouble().isPresent() && cpus > 1) {
            idea("more threads for the cycles", "-XX:ConcGCThreads=" + Math.max(2, cpus / 2));
        }
        if (figures.collector().equals(Names.Collector.SHENANDOAH)
                && run.run().jdkFeature().orElse(0) >= 25) {
            idea("generations", "-XX:ShenandoahGCMode=generational");
        }
    }

    private void fewerWorkers() {
        long workers = settings.number("ParallelGCThreads").orElse(0);
        if (workers > 1) {
            idea("fewer workers", "-XX:ParallelGCThreads=" + workers / 2);
        }
    }

    /** A young generation that is sized by such a maximum would take far more memory than the program has needed. */
    private boolean hasUnusedHeap() {
        return run.heap().maxCapacityBytes().orElse(heapBytes) < heapBytes / 2;
    }

    private long nanosIn(String kindName) {
        return run.kinds().stream()
                .filter(kind -> kind.name().equals(kindName))
                .mapToLong(kind -> kind.durations().sum())
                .sum();
    }

    private void young(String reason, double bytes) {
        if (bytes >= 2 * MB) {
            ideas.add(Action.of(reason)
                    .adding("-Xmn" + JvmArguments.size((long) bytes / MB * MB))
                    .removing(settings.argumentsFor("NewRatio")));
        }
    }

    private void idea(String reason, String... arguments) {
        ideas.add(Action.of(reason).adding(arguments));
    }

    private static String[] with(String[] first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toArray(String[]::new);
    }
}
