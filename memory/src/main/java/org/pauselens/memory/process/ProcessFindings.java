package org.pauselens.memory.process;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.memory.bounded.CoarseSeries;
import org.pauselens.memory.culprits.FindingEdits;

/** What is wrong with a process's memory: a finding for each part that grows or, if none does, one for nearing the limit. */
final class ProcessFindings {
    /** Until then a program may well load classes. */
    private static final long START_UP_NANOS = 300_000_000_000L;

    /** The JVM's own tables and compilers take up to this, and a tenth of the heap. */
    private static final long USUAL_REST_BYTES = 128 << 20;

    private static final Map<Gauge, Gauge> BYTES_OF =
            Map.of(Gauge.THREADS, Gauge.STACK_BYTES, Gauge.CLASSES, Gauge.METASPACE_BYTES);

    private static final double AT_CAP = 0.97;
    private static final String FREE_BUFFERS =
            "Reuse the buffers, or let go of them: one is freed only when a collection finds it unreachable.";

    private final ProcessHistory history;
    private final RuleContext context;
    private final Run run;
    private final JvmSettings settings;
    private final long limitBytes;
    private final long residentBytes;

    ProcessFindings(ProcessHistory history, RuleContext context, Run run) {
        this.history = history;
        this.context = context;
        this.run = run;
        settings = JvmSettings.of(run);
        limitBytes = settings.memoryLimitBytes().orElse(0);
        residentBytes = history.peak(Gauge.RESIDENT_BYTES).orElse(0);
    }

    List<Finding> all() {
        List<Finding> growing = Stream.of(directBuffers().or(this::directBuffersAtCap), threads(), classes())
                .flatMap(Optional::stream)
                .toList();
        return growing.isEmpty() ? unexplained().or(this::nearLimit).stream().toList() : growing;
    }

    private Optional<SteadyGrowth> growth(Gauge gauge, Threshold least) {
        return SteadyGrowth.of(history.series(gauge).points()).filter(growth -> growth.rise() >= context.value(least));
    }

    private Optional<Finding> directBuffers() {
        return growth(Gauge.DIRECT_BYTES, ProcessMemoryRule.GROWTH).map(growth -> {
            long capBytes = history.peak(Gauge.DIRECT_LIMIT_BYTES).orElse(Long.MAX_VALUE / 2);
            return finding(
                    "Direct buffers keep growing, " + growth.text(Amounts::size) + "."
                            + site(Gauge.DIRECT_BYTES, "allocated"),
                    Gauge.DIRECT_BYTES,
                    FREE_BUFFERS,
                    List.of(new Deadline(
                            "the cap for direct buffers of " + Amounts.size(capBytes),
                            growth.nanosToRise(capBytes - growth.last().value()))));
        });
    }

    /** Buffers that only wait for a collection are freed at the cap, so they are not seen there twice in a row. */
    private Optional<Finding> directBuffersAtCap() {
        List<CoarseSeries.Point> points = history.series(Gauge.DIRECT_BYTES).points();
        long capBytes = history.peak(Gauge.DIRECT_LIMIT_BYTES).orElse(0);
        if (capBytes == 0
                || points.size() < 2
                || points.stream().skip(points.size() - 2L).anyMatch(point -> point.value() < AT_CAP * capBytes)) {
            return Optional.empty();
        }
        return Optional.of(Finding.builder(
                        ProcessMemoryRule.NAME,
                        Severity.CRITICAL,
                        "Direct buffers stay at their cap of " + Amounts.size(capBytes)
                                + ", so asking for more ends in an OutOfMemoryError."
                                + site(Gauge.DIRECT_BYTES, "allocated"))
                .advice(List.of(
                        FREE_BUFFERS, "If they are a pool of that size, raise the cap with MaxDirectMemorySize."))
                .build());
    }

    private Optional<Finding> threads() {
        return growth(Gauge.THREADS, ProcessMemoryRule.THREADS)
                .map(growth -> finding(
                        "The number of threads keeps rising, " + growth.text(Amounts::count)
                                + ", and each has a stack outside the heap." + site(Gauge.THREADS, "started"),
                        Gauge.THREADS,
                        "Share one bounded executor, and shut down each that is no longer needed.",
                        List.of()));
    }

    /** At start-up, classes count only if class loaders pile up with them. */
    private Optional<Finding> classes() {
        List<CoarseSeries.Point> loaders = history.series(Gauge.CLASS_LOADERS).points();
        long moreLoaders = loaders.isEmpty()
                ? 0
                : loaders.get(loaders.size() - 1).value() - loaders.get(0).value();
        return growth(Gauge.CLASSES, ProcessMemoryRule.CLASSES)
                .filter(growth -> 4 * moreLoaders >= growth.rise()
                        || (growth.first().time().uptimeNanos().orElse(0) > START_UP_NANOS
                                && 10 * growth.rise() >= growth.first().value()))
                .map(growth -> finding(
                                "The number of classes keeps rising, " + growth.text(Amounts::count)
                                        + (moreLoaders > 1
                                                ? ". The recording ends with " + Amounts.count(moreLoaders)
                                                        + " more class loaders than it began with."
                                                : ".")
                                        + site(Gauge.CLASSES, "defined"),
                                Gauge.CLASSES,
                                "Generate each class once, and keep no loader that is done with: its classes stay for as long as it does.",
                                List.of())
                        .toBuilder()
                        .explains(Set.of("metaspace"))
                        .build());
    }

    /** Only what is beyond the usual counts, since the rest also rises while the heap is used for the first time. */
    private Optional<Finding> unexplained() {
        long usualBytes = USUAL_REST_BYTES
                + history.peak(Gauge.HEAP_BYTES).orElse(run.maxHeapBytes().orElse(0)) / 10;
        return SteadyGrowth.of(history.rest(run))
                .filter(growth -> growth.last().value()
                                - Math.max(usualBytes, growth.first().value())
                        >= 2 * context.value(ProcessMemoryRule.GROWTH))
                .map(growth -> finding(
                        "The process keeps growing outside the heap, direct buffers, metaspace and code: by "
                                + Amounts.size(growth.rise()) + " in " + Amounts.duration(growth.nanos()) + ".",
                        Gauge.RESIDENT_BYTES,
                        "Look for native memory that is not freed: an Inflater or Deflater without end(), Unsafe, or a native library."
                                + " With -XX:NativeMemoryTracking=summary, jcmd PID VM.native_memory shows what the JVM itself holds.",
                        List.of()));
    }

    private boolean isNearLimit() {
        return limitBytes > 0 && residentBytes >= context.value(ProcessMemoryRule.SHARE) * limitBytes;
    }

    private Optional<Finding> nearLimit() {
        if (!isNearLimit()) {
            return Optional.empty();
        }
        String heap = history.peak(Gauge.HEAP_BYTES).stream()
                .mapToObj(bytes -> ", of which the heap had up to " + Amounts.size(bytes))
                .findFirst()
                .orElse("");
        return Optional.of(Finding.builder(
                        ProcessMemoryRule.NAME,
                        Severity.WARNING,
                        "The process took " + Amounts.size(residentBytes) + " of its limit of "
                                + Amounts.size(limitBytes) + heap
                                + ". Past the limit, the kernel kills it without an OutOfMemoryError.")
                .advice(List.of("Raise the limit to " + Amounts.size(1.25 * residentBytes)
                        + ", or take a smaller heap if the live set allows."))
                .build());
    }

    private String site(Gauge gauge, String verb) {
        return history.sites()
                .chief(gauge)
                .map(site -> " They are " + verb + " by " + site + ".")
                .orElse("");
    }

    /** When something is reached, at the present rate. */
    private record Deadline(String what, long nanos) {}

    private Finding finding(String message, Gauge gauge, String cure, List<Deadline> own) {
        Optional<SteadyGrowth> resident =
                SteadyGrowth.of(history.series(Gauge.RESIDENT_BYTES).points());
        // The process as a whole also grows by what the heap touches, so its own rate would be too high.
        Optional<SteadyGrowth> pace = SteadyGrowth.of(
                        gauge == Gauge.RESIDENT_BYTES
                                ? List.of()
                                : history.series(BYTES_OF.getOrDefault(gauge, gauge))
                                        .points())
                .or(() -> SteadyGrowth.of(history.rest(run).stream()
                        .filter(rest -> rest.value() >= 0)
                        .toList()));
        Optional<Deadline> limit = pace.filter(any -> limitBytes > 0 && residentBytes > 0)
                .map(growth -> new Deadline(
                        "the memory limit of " + Amounts.size(limitBytes),
                        growth.nanosToRise(limitBytes - residentBytes)));
        String when = Stream.concat(limit.stream(), own.stream())
                .min(Comparator.comparingLong(Deadline::nanos))
                .map(first -> first.nanos == 0
                        ? " The process is at " + first.what + " already."
                        : " At that rate the process reaches " + first.what + " about " + Amounts.duration(first.nanos)
                                + " later.")
                .orElse("");
        List<Action> actions = new ArrayList<>(List.of(Action.of(cure)));
        if (gauge != Gauge.RESIDENT_BYTES && history.sites().chief(gauge).isEmpty()) {
            actions.add(FindingEdits.profileAction(run));
        }
        return Finding.builder(
                        ProcessMemoryRule.NAME, isNearLimit() ? Severity.CRITICAL : Severity.WARNING, message + when)
                .evidence(resident.map(growth -> "Resident memory rose " + growth.text(Amounts::size) + ".").stream()
                        .toList())
                .actions(actions)
                .build();
    }
}
