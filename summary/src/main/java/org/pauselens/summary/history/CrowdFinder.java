package org.pauselens.summary.history;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Cost;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.RunCodec;

/**
 * Finds the part of a run into which its collections crowd, as when a program idles before its load begins. It keeps a fixed
 * number of slots, which double in width as the run grows.
 */
public final class CrowdFinder {
    private static final int SLOTS = 256;
    private static final double LOST_SHARE = 0.9;
    private static final int LEAST_PAUSES = 10;

    private @Nullable Slot[] slots = new Slot[SLOTS];
    private @Nullable Timestamp origin;
    private long slotNanos = 1_000_000;

    /** When the first pause since the last report of pacing began. */
    private OptionalLong cycleStartNanos = OptionalLong.empty();

    /** The events that began in a stretch of time, which is counted from the origin. */
    private record Slot(long fromNanos, long toNanos, long pauses, long pausedNanos, long stalledNanos) {
        Slot plus(@Nullable Slot other) {
            return other == null
                    ? this
                    : new Slot(
                            Math.min(fromNanos, other.fromNanos),
                            Math.max(toNanos, other.toNanos),
                            pauses + other.pauses,
                            pausedNanos + other.pausedNanos,
                            stalledNanos + other.stalledNanos);
        }

        long lengthNanos() {
            return toNanos - fromNanos;
        }

        boolean hasMostOf(Slot whole) {
            return pausedNanos + stalledNanos >= LOST_SHARE * (whole.pausedNanos + whole.stalledNanos)
                    && pauses >= Math.max(LEAST_PAUSES, whole.pauses / 2);
        }
    }

    public void addPause(Timestamp start, long nanos) {
        long from = offset(start);
        if (cycleStartNanos.isEmpty()) {
            cycleStartNanos = OptionalLong.of(from);
        }
        add(new Slot(from, from + nanos, 1, nanos, 0));
    }

    public void addStall(Timestamp start, ThreadDelay stall) {
        long from = offset(start);
        long nanos = stall.durationNanos();
        if (stall.kind().equals(ThreadDelay.PACING)) { // A sum over the cycle that has just ended.
            add(new Slot(cycleStartNanos.orElse(from), from, 0, 0, nanos));
            cycleStartNanos = OptionalLong.empty();
        } else {
            add(new Slot(from, from + nanos, 0, 0, nanos));
        }
    }

    private long offset(Timestamp start) {
        if (origin == null) {
            origin = start;
        }
        return start.nanos() - origin.nanos();
    }

    private void add(Slot event) {
        while (event.fromNanos / slotNanos >= SLOTS) {
            @Nullable Slot[] wider = new Slot[SLOTS];
            for (int i = 0; i < SLOTS; i++) {
                Slot slot = slots[i];
                if (slot != null) {
                    wider[i / 2] = slot.plus(wider[i / 2]);
                }
            }
            slots = wider;
            slotNanos *= 2;
        }
        int index = (int) Math.max(0, event.fromNanos / slotNanos);
        slots[index] = event.plus(slots[index]);
    }

    /** The shortest stretch that has most of the run's cost, if that is at most half of the run. */
    public Optional<Cost.CrowdedPart> find(OptionalLong elapsedNanos) {
        List<Slot> used = Arrays.stream(slots).filter(Objects::nonNull).toList();
        Slot whole = used.stream().reduce(Slot::plus).orElse(null);
        if (whole == null || origin == null) {
            return Optional.empty();
        }
        Slot best = null;
        for (int first = 0; first < used.size(); first++) {
            Slot part = used.get(first);
            for (int next = first + 1; next < used.size() && !part.hasMostOf(whole); next++) {
                part = part.plus(used.get(next));
            }
            if (!part.hasMostOf(whole)) {
                break;
            }
            best = best == null || part.lengthNanos() < best.lengthNanos() ? part : best;
        }
        if (best == null || best.lengthNanos() <= 0 || best.lengthNanos() > elapsedNanos.orElse(0) / 2) {
            return Optional.empty();
        }
        double nanos = (double) best.lengthNanos();
        return Optional.of(new View(
                origin.plusNanos(best.fromNanos),
                best.lengthNanos(),
                Math.min(1, best.pausedNanos / nanos),
                best.stalledNanos / nanos));
    }

    public static void write(Encoder out, Cost.CrowdedPart part) throws IOException {
        RunCodec.writeTimestamp(out, part.start());
        out.number(part.durationNanos());
        out.fraction(part.pausedShare());
        out.fraction(part.stalledShare());
    }

    public static Cost.CrowdedPart read(Decoder in) throws IOException {
        return new View(RunCodec.readTimestamp(in), in.number(), in.fraction(), in.fraction());
    }

    private record View(Timestamp start, long durationNanos, double pausedShare, double stalledShare)
            implements Cost.CrowdedPart {}
}
