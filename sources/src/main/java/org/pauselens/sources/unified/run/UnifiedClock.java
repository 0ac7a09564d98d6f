package org.pauselens.sources.unified.run;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.SteadyClock;
import org.pauselens.sources.unified.syntax.Decorators;

/** A run's time, by the best clock that its first stamped line has. */
public final class UnifiedClock {
    /** A JVM logs its first line sooner than this, and a machine takes longer to boot and start one. */
    private static final long START_UP_NANOS = 2 * ByteCursor.NANOS_PER_SECOND;

    private enum Kind {
        UNKNOWN,
        UPTIME,
        TICKS_AS_UPTIME,
        WALL,
        TICKS,
        WRAPPER
    }

    private Kind kind = Kind.UNKNOWN;
    private @Nullable Timestamp now;
    private @Nullable Timestamp first;
    private @Nullable Timestamp last;
    private @Nullable Timestamp lastActivity;
    private @Nullable Timestamp lastCollection;
    private final SteadyClock steady = new SteadyClock();

    /** A line's time, with nothing known about its run. */
    public static @Nullable Timestamp timeOf(Decorators decorators) {
        return time(kindOf(decorators, false), decorators, null);
    }

    public void observe(Decorators decorators, @Nullable Timestamp wrapperTime) {
        if (kind == Kind.UNKNOWN) {
            kind = !decorators.hasClock() && wrapperTime != null ? Kind.WRAPPER : kindOf(decorators);
        }
        if (kind == Kind.UPTIME && now != null && now.nanos() == decorators.uptimeNanos) {
            return;
        }
        Timestamp time = time(kind, decorators, wrapperTime);
        if (kind == Kind.WALL && time != null) {
            time = steady.next(decorators.epochNanos, decorators.offset);
        }
        if (time != null && !decorators.isOffsetKnown) {
            time = time.withUnknownOffset();
        }
        now = time;
        if (time != null && (last == null || time.nanos() >= last.nanos())) {
            first = first == null ? time : first;
            last = time;
        }
    }

    /** Notes that the current line is about a collection, a safepoint or the exit, and so no part of the next JVM's start. */
    public void noteActivity() {
        lastActivity = last;
    }

    /** Notes that the current line is about the latest collection. */
    public void noteCollection() {
        lastCollection = last;
    }

    public @Nullable Timestamp lastCollection() {
        return lastCollection == null ? first : lastCollection;
    }

    /** Whether the uptime has fallen further than threads that race to the log can explain. */
    public boolean isRestart(Decorators decorators) {
        long uptime = kind == Kind.TICKS_AS_UPTIME ? decorators.tickNanos : decorators.uptimeNanos;
        return last != null
                && isUptime()
                && uptime != NONE
                && uptime < last.nanos() / 2
                && uptime < last.nanos() - ByteCursor.NANOS_PER_SECOND;
    }

    public @Nullable Timestamp now() {
        return now;
    }

    /** When something began that took so long and has just ended. */
    public @Nullable Timestamp startOf(long durationNanos) {
        return now == null ? null : now.plusNanos(isUptime() ? -Math.min(durationNanos, now.nanos()) : -durationNanos);
    }

    public @Nullable Timestamp first() {
        return first;
    }

    public @Nullable Timestamp last() {
        return last;
    }

    /**
     * The last moment of a run whose end shows only some lines into the next, where a wall clock would add the time between
     * the two JVMs.
     *
     * @param isSeenById whether those lines go as far as the next JVM's first collection
     */
    public @Nullable Timestamp lastBeforeRestart(boolean isSeenById) {
        if (isUptime()) {
            return last;
        }
        return isSeenById || lastActivity == null ? lastCollection() : lastActivity;
    }

    private boolean isUptime() {
        return kind == Kind.UPTIME || kind == Kind.TICKS_AS_UPTIME;
    }

    private static Kind kindOf(Decorators decorators) {
        return kindOf(decorators, decorators.tickNanos != NONE && decorators.tickNanos < START_UP_NANOS);
    }

    private static Kind kindOf(Decorators decorators, boolean ticksAreUptime) {
        if (decorators.uptimeNanos != NONE) {
            return Kind.UPTIME;
        }
        if (ticksAreUptime) {
            return Kind.TICKS_AS_UPTIME;
        }
        if (decorators.epochNanos != NONE) {
            return Kind.WALL;
        }
        return decorators.tickNanos == NONE ? Kind.UNKNOWN : Kind.TICKS;
    }

    private static @Nullable Timestamp time(Kind kind, Decorators decorators, @Nullable Timestamp wrapperTime) {
        if (kind == Kind.UPTIME || kind == Kind.TICKS_AS_UPTIME) {
            long uptime = kind == Kind.UPTIME ? decorators.uptimeNanos : decorators.tickNanos;
            if (uptime == NONE) {
                return null;
            }
            return decorators.epochNanos == NONE
                    ? Timestamp.ofUptime(uptime)
                    : Timestamp.of(uptime, decorators.epochNanos, decorators.offset);
        }
        if (kind == Kind.WALL && decorators.epochNanos != NONE) {
            return Timestamp.ofEpoch(decorators.epochNanos, decorators.offset);
        }
        if (kind == Kind.TICKS && decorators.tickNanos != NONE) {
            return Timestamp.ofTicks(decorators.tickNanos);
        }
        return kind == Kind.WRAPPER ? wrapperTime : null;
    }
}
