package org.pauselens.openj9.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Pause;
import org.pauselens.openj9.xml.Tag;

/** What the {@code gc-start} and {@code gc-end} elements of one pause say: its sizes and its processor time. */
final class CollectionFigures {
    private static final long MOST_NANOS = Long.MAX_VALUE / 4;

    private final MemorySnapshot before = new MemorySnapshot();
    private MemorySnapshot after = new MemorySnapshot();
    private @Nullable MemorySnapshot reading;
    private int starts;
    private int ends;
    private long userNanos;
    private long systemNanos;
    private long realNanos;
    private boolean lacksCpu;
    private int workers;

    void start() {
        reading = starts++ == 0 ? before : null;
    }

    void end(Tag tag) {
        ends++;
        after = new MemorySnapshot();
        reading = after;
        userNanos = sum(userNanos, tag.nanos("usertimems"));
        systemNanos = sum(systemNanos, tag.nanos("systemtimems"));
        realNanos = sum(realNanos, tag.nanos("durationms"));
        workers = Math.max(workers, (int) Math.min(tag.number("activeThreads"), Short.MAX_VALUE));
    }

    private long sum(long soFarNanos, long nanos) {
        lacksCpu |= nanos < 0 || soFarNanos > MOST_NANOS;
        return lacksCpu ? 0 : soFarNanos + nanos;
    }

    void readMemory(Tag tag) {
        if (reading != null) {
            reading.read(tag);
        }
    }

    void closeMemory() {
        reading = null;
    }

    boolean hasNursery() {
        return before.hasNursery();
    }

    void describe(Pause.Builder pause) {
        if (ends > 0 && ends == starts) {
            before.describe(pause, after);
        }
        if (ends > 0 && !lacksCpu) {
            pause.cpu(CpuTimes.of(userNanos, systemNanos, realNanos));
        }
        if (workers > 0) {
            pause.workers(workers);
        }
    }
}
