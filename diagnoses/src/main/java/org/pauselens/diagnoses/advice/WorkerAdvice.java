package org.pauselens.diagnoses.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Run;

/** Advice on the number of the collector's threads. */
public final class WorkerAdvice {
    private WorkerAdvice() {}

    /** The most CPUs that the JVM can have had. */
    public static OptionalInt cpus(Run run) {
        return run.availableCpus().isPresent() ? run.availableCpus() : run.totalCpus();
    }

    /** So many workers in a pause, and no more beside the program. */
    public static Action workers(Run run, int count, String text) {
        JvmSettings settings = JvmSettings.of(run);
        List<String> add = new ArrayList<>(List.of("-XX:ParallelGCThreads=" + count));
        if (settings.number("ConcGCThreads").orElse(0) > count && !settings.isLeftToJvm("ConcGCThreads")) {
            add.add("-XX:ConcGCThreads=" + Math.max(1, (count + 2) / 4));
        }
        return Action.of(text)
                .adding(add)
                .removing(
                        add.size() > 1
                                ? settings.argumentsFor("ParallelGCThreads", "ConcGCThreads")
                                : settings.argumentsFor("ParallelGCThreads"));
    }

    /** Takes away a number of concurrent threads that leaves most of four or more CPUs idle. */
    public static Optional<Action> freeConcurrentThreads(Run run) {
        JvmSettings settings = JvmSettings.of(run);
        int cpus = cpus(run).orElse(0);
        boolean isLow = cpus >= 4
                && settings.isChosen("ConcGCThreads")
                && settings.number("ConcGCThreads").orElse(cpus) * 4 <= cpus;
        return isLow
                ? Optional.of(Action.of(
                                "Use more of the " + cpus + " CPUs for concurrent work, so that cycles end sooner.")
                        .adding("-XX:ConcGCThreads="
                                + Math.min(cpus / 2, run.parallelWorkers().orElse(cpus)))
                        .removing(settings.argumentsFor("ConcGCThreads")))
                : Optional.empty();
    }
}
