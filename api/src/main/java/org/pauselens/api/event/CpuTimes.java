package org.pauselens.api.event;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The processor time that the whole process used during a pause. Logs give it in steps of 10 ms. */
public final class CpuTimes {
    private final long userNanos;
    private final long systemNanos;
    private final long realNanos;

    private CpuTimes(long userNanos, long systemNanos, long realNanos) {
        this.userNanos = Values.notNegative("userNanos", userNanos);
        this.systemNanos = Values.notNegative("systemNanos", systemNanos);
        this.realNanos = Values.notNegative("realNanos", realNanos);
    }

    /** {@return the three times} */
    public static CpuTimes of(long userNanos, long systemNanos, long realNanos) {
        return new CpuTimes(userNanos, systemNanos, realNanos);
    }

    /** {@return the time outside the kernel, over all threads} */
    public long userNanos() {
        return userNanos;
    }

    /** {@return the time in the kernel, over all threads} */
    public long systemNanos() {
        return systemNanos;
    }

    /** {@return the wall-clock time over which the other two were measured} */
    public long realNanos() {
        return realNanos;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CpuTimes that
                && userNanos == that.userNanos
                && systemNanos == that.systemNanos
                && realNanos == that.realNanos;
    }

    @Override
    public int hashCode() {
        return Objects.hash(userNanos, systemNanos, realNanos);
    }

    @Override
    public String toString() {
        return "user=" + userNanos + "ns sys=" + systemNanos + "ns real=" + realNanos + "ns";
    }
}
