package org.pauselens.launcher.cli.commands.explain;

import java.util.Optional;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.SectionUnit;

/** A figure of one pause that is set against the normal of its kind. */
enum PauseFigure {
    SINCE_PREVIOUS("Since the pause before", "sincePreviousMs", SectionUnit.DURATION),
    HEAP_BEFORE("Heap before", "heapBeforeBytes", SectionUnit.BYTES),
    HEAP_AFTER("Heap after", "heapAfterBytes", SectionUnit.BYTES),
    OLD_AFTER("Old generation after", "oldAfterBytes", SectionUnit.BYTES),
    SURVIVED("Young objects that survived", "survivedBytes", SectionUnit.BYTES),
    USER_CPU("User CPU", "userMs", SectionUnit.DURATION),
    SYSTEM_CPU("System CPU", "systemMs", SectionUnit.DURATION),
    BUSY_CORES("Busy cores", "busyCores", SectionUnit.NUMBER);

    /** Logs give CPU times in steps of 10 ms, so a ratio says nothing of a shorter pause. */
    private static final long LEAST_REAL_NANOS = 30_000_000;

    final String label;
    final String key;
    final SectionUnit unit;

    PauseFigure(String label, String key, SectionUnit unit) {
        this.label = label;
        this.key = key;
        this.unit = unit;
    }

    Optional<Double> of(Pause pause, Optional<Pause> previous) {
        Optional<? extends Number> amount = switch (this) {
            case SINCE_PREVIOUS -> previous.flatMap(earlier -> nanosBetween(earlier, pause));
            case HEAP_BEFORE -> pause.heap().map(Occupancy::beforeBytes);
            case HEAP_AFTER -> pause.heap().map(Occupancy::afterBytes);
            case OLD_AFTER -> space(pause, Names.Space.OLD).map(Occupancy::afterBytes);
            case SURVIVED -> survivedBytes(pause);
            case USER_CPU -> pause.cpu().map(CpuTimes::userNanos);
            case SYSTEM_CPU -> pause.cpu().map(CpuTimes::systemNanos);
            case BUSY_CORES ->
                pause.cpu()
                        .filter(cpu -> cpu.realNanos() >= LEAST_REAL_NANOS)
                        .map(cpu -> (double) (cpu.userNanos() + cpu.systemNanos()) / cpu.realNanos());
        };
        return amount.map(Number::doubleValue);
    }

    private static Optional<Long> nanosBetween(Pause earlier, Pause later) {
        return earlier.start()
                .flatMap(first ->
                        later.start().map(next -> Math.max(0, next.nanos() - first.nanos() - earlier.durationNanos())));
    }

    /** What stayed young and what was promoted. A mixed collection frees old objects too, and so hides it. */
    private static Optional<Long> survivedBytes(Pause pause) {
        if (!pause.isYoung() || pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
            return Optional.empty();
        }
        return space(pause, Names.Space.YOUNG)
                .or(() -> space(pause, Names.Space.SURVIVOR))
                .flatMap(young -> space(pause, Names.Space.OLD)
                        .map(old -> young.afterBytes() + Math.max(0, old.afterBytes() - old.beforeBytes())));
    }

    private static Optional<Occupancy> space(Pause pause, String name) {
        return Optional.ofNullable(pause.spaces().get(name));
    }
}
