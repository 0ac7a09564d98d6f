package org.pauselens.summary.totals;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.pauselens.api.spi.SequenceProvider;

/** Keeps a summary bounded by limiting how many names of each sort it has. Further names are counted as {@link #POOL}. */
public final class NameLimits {
    static final String POOL = "(other)";
    public static final int MAX_KINDS = 64;
    static final int MAX_NAMES_PER_LIST = 128;
    static final int MAX_PHASES = 2_000;

    private final SequenceProvider sequences;
    private int phases;
    private boolean exceeded;

    NameLimits(SequenceProvider sequences) {
        this.sequences = sequences;
    }

    public SequenceProvider sequences() {
        return sequences;
    }

    /** The key under which a name goes into a map that may hold at most so many. */
    private String admit(Map<String, ?> map, String name, int limit) {
        if (map.size() < limit || map.containsKey(name)) {
            return name;
        }
        exceeded = true;
        return POOL;
    }

    /** The value for a name, which is made on first use. */
    <V> V valueFor(Map<String, V> map, String name, int limit, Function<String, V> maker) {
        return map.computeIfAbsent(admit(map, name, limit), maker);
    }

    void count(Map<String, Long> counts, String name, long amount) {
        counts.merge(admit(counts, name, MAX_NAMES_PER_LIST), amount, Long::sum);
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
    public void warn(List<String> warnings) {
        if (exceeded) {
            warnings.add("too many distinct names (the limits are " + MAX_KINDS + " kinds, " + MAX_PHASES
                    + " phases and " + MAX_NAMES_PER_LIST + " in any other list): the rest are pooled as " + POOL);
        }
    }
}
