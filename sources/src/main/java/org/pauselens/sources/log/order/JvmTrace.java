package org.pauselens.sources.log.order;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What some lines show of the JVM that wrote them: when it started, and which of its collections they have. */
final class JvmTrace {
    private static final int IDS_PER_BLOCK = Long.SIZE;

    /** Fetches that overlap may give a pause under two names, but two JVMs have most of their ids in common. */
    private static final int IDS_PER_SHARED_ID = 20;

    final Set<String> writers = new LinkedHashSet<>();

    /** The date less the uptime; 0 if the lines lack either. */
    final long startNanos;

    /** Whether the date in that is the JVM's own. */
    final boolean isExact;

    long lines;

    /** A bit for each id on any line, and for each on a line that comes once for a collection. */
    private final Map<Long, Long> seenIds = new HashMap<>();

    private final Map<Long, Long> endedIds = new HashMap<>();
    private long leastId = Long.MAX_VALUE;
    private long greatestId = -1;

    JvmTrace(String writer, long startNanos, boolean isExact) {
        writers.add(writer);
        this.startNanos = startNanos;
        this.isExact = isExact;
    }

    /** Notes an id, and returns whether that took more memory. */
    boolean addId(long id, boolean comesOncePerId) {
        int blocks = seenIds.size();
        long bit = 1L << (id % IDS_PER_BLOCK);
        seenIds.merge(id / IDS_PER_BLOCK, bit, JvmTrace::or);
        endedIds.merge(id / IDS_PER_BLOCK, comesOncePerId ? bit : 0, JvmTrace::or);
        leastId = Math.min(leastId, id);
        greatestId = Math.max(greatestId, id);
        return seenIds.size() > blocks;
    }

    private static long or(long one, long other) {
        return one | other;
    }

    boolean hasIds() {
        return greatestId >= 0;
    }

    boolean startsNear(long otherStartNanos, long slipNanos) {
        return Math.abs(startNanos - otherStartNanos) <= slipNanos;
    }

    /** Whether both have one start, and the ids of each lie among the other's and are other pauses'. */
    boolean complements(JvmTrace other) {
        boolean areExact = isExact && other.isExact;
        if (!startsNear(other.startNanos, areExact ? ExactStarts.ROUNDING_NANOS : JvmStarts.WRAPPER_SLIP_NANOS)) {
            return false;
        }
        if (!hasIds() || !other.hasIds()) {
            return areExact;
        }
        long from = Math.max(leastId, other.leastId);
        long to = Math.min(greatestId, other.greatestId);
        long shared = 0;
        for (Map.Entry<Long, Long> block : other.endedIds.entrySet()) {
            shared += Long.bitCount(block.getValue() & endedIds.getOrDefault(block.getKey(), 0L));
        }
        return from <= to && shared * IDS_PER_SHARED_ID <= to - from;
    }

    void absorb(JvmTrace other) {
        writers.addAll(other.writers);
        lines += other.lines;
        other.seenIds.forEach((block, bits) -> seenIds.merge(block, bits, JvmTrace::or));
        other.endedIds.forEach((block, bits) -> endedIds.merge(block, bits, JvmTrace::or));
        leastId = Math.min(leastId, other.leastId);
        greatestId = Math.max(greatestId, other.greatestId);
    }

    /** Whether most ids are followed by the next. Those of two filtered logs differ too, but do not fill each other's holes. */
    boolean hasIdsInARow() {
        long ids = 0;
        long followed = 0;
        for (long bits : seenIds.values()) {
            ids += Long.bitCount(bits);
            followed += Long.bitCount(bits & (bits >>> 1));
        }
        // Without enough lines that come once, it would not show if two JVMs shared the ids.
        long ended = endedIds.values().stream().mapToLong(Long::bitCount).sum();
        return ids > 0 && 3 * ended >= ids && 4 * followed >= 3 * (ids - 1);
    }
}
