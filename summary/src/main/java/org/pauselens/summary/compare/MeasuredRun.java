package org.pauselens.summary.compare;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.MemberCost;
import org.pauselens.summary.MemberView;

/** One launch of a JVM: the unit whose figures vary by chance. */
record MeasuredRun(MemberView member, MemberCost cost) {
    /** The step in which JVMs report the CPU time of a pause. */
    private static final double CPU_TICK_NANOS = 10e6;

    long pauses() {
        return member.pauses().map(Distribution::count).orElse(0L);
    }

    long pausedNanos() {
        return member.pauses().map(Distribution::sum).orElse(0L);
    }

    /** The p99 pause, but never the longest alone, which may be chance. */
    OptionalDouble slowPauseNanos() {
        long rank = Math.min(pauses() - 1, (long) Math.ceil(0.99 * pauses()));
        return rank < 1
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) member.pauses().orElseThrow().valueAtRank(rank));
    }

    /**
     * The variance that rounding gives the sum of the pauses' CPU times. A short pause either meets a tick or does not;
     * a long one has its user and system time rounded at both ends.
     */
    double cpuRoundingVariance() {
        double ticks = cost.gcCpuNanos().orElse(0) / CPU_TICK_NANOS;
        return Math.min(ticks + 1, pauses() / 3.0) * CPU_TICK_NANOS * CPU_TICK_NANOS;
    }

    static OptionalDouble decimal(OptionalLong value) {
        return value.stream().asDoubleStream().findFirst();
    }
}
