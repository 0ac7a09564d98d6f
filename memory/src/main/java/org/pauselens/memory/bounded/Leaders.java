package org.pauselens.memory.bounded;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sums by key. When there are too many keys, the smaller half is forgotten, so a late leader still comes out on top. */
public final class Leaders<K> {
    private final Map<K, Long> sums = new LinkedHashMap<>();
    private final int mostKeys;
    private long total;

    public Leaders(int mostKeys) {
        this.mostKeys = mostKeys;
    }

    public void add(K key, long amount) {
        total += amount;
        sums.merge(key, amount, Long::sum);
        if (sums.size() > mostKeys) {
            ranked().stream().skip(mostKeys / 2).forEach(sums::remove);
        }
    }

    /** Largest first. */
    public List<K> ranked() {
        return sums.keySet().stream()
                .sorted(Comparator.<K>comparingLong(this::sum).reversed())
                .toList();
    }

    public Optional<K> first() {
        return ranked().stream().findFirst();
    }

    public long sum(K key) {
        return sums.getOrDefault(key, 0L);
    }

    /** With what was forgotten. */
    public long total() {
        return total;
    }

    public double share(K key) {
        return total == 0 ? 0 : (double) sum(key) / total;
    }
}
