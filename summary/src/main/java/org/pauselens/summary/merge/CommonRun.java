package org.pauselens.summary.merge;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pauselens.api.event.Run;
import org.pauselens.summary.Diagnosis;

/** Describes merged runs by what they all agree on. */
final class CommonRun {
    private CommonRun() {}

    static Run of(List<Run> runs) {
        Run.Builder common = Run.builder(runs.size() == 1 ? runs.get(0).name() : runs.size() + " runs");
        shared(runs, Run::format).ifPresent(value -> value.ifPresent(common::format));
        shared(runs, Run::vm).ifPresent(value -> value.ifPresent(common::vm));
        shared(runs, Run::collector).ifPresent(value -> value.ifPresent(common::collector));
        shared(runs, Run::generational).ifPresent(value -> value.ifPresent(common::generational));
        shared(runs, Run::jdkVersion).ifPresent(value -> value.ifPresent(common::jdkVersion));
        shared(runs, Run::jdkFeature).ifPresent(value -> value.ifPresent(common::jdkFeature));
        shared(runs, Run::minHeapBytes).ifPresent(value -> value.ifPresent(common::minHeapBytes));
        shared(runs, Run::initialHeapBytes).ifPresent(value -> value.ifPresent(common::initialHeapBytes));
        shared(runs, Run::maxHeapBytes).ifPresent(value -> value.ifPresent(common::maxHeapBytes));
        shared(runs, Run::regionBytes).ifPresent(value -> value.ifPresent(common::regionBytes));
        shared(runs, Run::totalCpus).ifPresent(value -> value.ifPresent(common::totalCpus));
        shared(runs, Run::availableCpus).ifPresent(value -> value.ifPresent(common::availableCpus));
        shared(runs, Run::parallelWorkers).ifPresent(value -> value.ifPresent(common::parallelWorkers));
        shared(runs, Run::concurrentWorkers).ifPresent(value -> value.ifPresent(common::concurrentWorkers));
        shared(runs, Run::compressedOops).ifPresent(value -> value.ifPresent(common::compressedOops));
        shared(runs, Run::arguments).ifPresent(value -> value.ifPresent(common::arguments));
        shared(runs, Run::memoryBytes).ifPresent(value -> value.ifPresent(common::memoryBytes));
        runs.stream().map(Run::flags).reduce(Diagnosis::sharedEntries).ifPresent(common::flags);
        return common.pausesLogged(runs.stream().anyMatch(Run::pausesLogged)).build();
    }

    private static <T> Optional<T> shared(List<Run> runs, Function<Run, T> fact) {
        List<T> values = runs.stream().map(fact).distinct().limit(2).toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }
}
