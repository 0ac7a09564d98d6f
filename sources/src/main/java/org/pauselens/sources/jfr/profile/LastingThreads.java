package org.pauselens.sources.jfr.profile;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The threads that were started in a recording and have not ended. */
final class LastingThreads {
    private static final int MOST_THREADS = 20_000;

    private final Map<Long, RecordedCall> started = new LinkedHashMap<>();

    /** In a file, a thread's end can come before its start. */
    private final Set<Long> endedFirst = new HashSet<>();

    void started(long threadId, RecordedCall call) {
        if (!endedFirst.remove(threadId) && started.size() < MOST_THREADS) {
            started.put(threadId, call);
        }
    }

    void ended(long threadId) {
        if (started.remove(threadId) == null && endedFirst.size() < 10 * MOST_THREADS) {
            endedFirst.add(threadId);
        }
    }

    /** Ends a chunk. The threads that ended in it without a start began before the recording. */
    void settle() {
        endedFirst.clear();
    }

    Collection<RecordedCall> calls() {
        return started.values();
    }
}
