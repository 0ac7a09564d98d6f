package org.pauselens.summary;

import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.SequenceProvider;

/** What keeps a summary bounded: a cap on each sort of name, past which the rest pool under one. */
final class Budget {
    static final String POOL = "(other)";
    static final int MAX_KINDS = 64;
    static final int MAX_NAMES_PER_LIST = 128;
    static final int MAX_PHASES = 2_000;

    private final SequenceProvider sequences;
    private int phases;
    private boolean exceeded;

    Budget(SequenceProvider sequences) {
        this.sequences = sequences;
    }

    SequenceProvider sequences() {
        return sequences;
    }

    /** The key under which a name goes into a map that may hold at most so many. */
    String admit(Map<String, ?> map, String name, int limit) {
        if (map.size() < limit || map.containsKey(name)) {
            return name;
        }
        exceeded = true;
        return POOL;
    }

    void count(Map<String, Long> counts, String name, long amount) {
        String key = admit(counts, name, MAX_NAMES_PER_LIST);
        counts.put(key, counts.getOrDefault(key, 0L) + amount);
    }

    boolean admitPhase() {
        if (phases == MAX_PHASES) {
            exceeded = true;
            return false;
        }
        phases++;
        return true;
    }

    /** Adds the warning that names were pooled, if they were. */
    void warn(List<String> warnings) {
        if (exceeded) {
            warnings.add("too many distinct names (the limits are " + MAX_KINDS + " kinds, " + MAX_PHASES
                    + " phases and " + MAX_NAMES_PER_LIST + " in any other list): the rest are pooled as " + POOL);
        }
    }
}
