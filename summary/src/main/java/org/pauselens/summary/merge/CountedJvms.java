package org.pauselens.summary.merge;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The JVMs that a merge has counted so far, and which of them another run repeats. */
final class CountedJvms {
    /** Keeps the time linear in a fleet of replicas that are much alike. The likeliest are compared first. */
    private static final int MAX_COMPARISONS = 256;

    /** A counted JVM that another is, or may be. */
    record Repeat(JvmIdentity of, boolean isCertain) {}

    private final List<JvmIdentity> jvms;
    private final BitSet counted = new BitSet();

    /** Sorted: each key of each JVM in the upper half, and the JVM's index in the lower. */
    private final long[] index;

    /** Takes all the JVMs of the merge, in the order in which they will be counted. */
    CountedJvms(List<JvmIdentity> jvms) {
        this.jvms = jvms;
        index = IntStream.range(0, jvms.size())
                .boxed()
                .flatMapToLong(jvm -> jvms.get(jvm).keys().mapToLong(key -> indexEntry(key, jvm)))
                .toArray();
        Arrays.sort(index);
    }

    void count(int jvm) {
        counted.set(jvm);
    }

    Optional<Repeat> repeatedBy(int jvm) {
        JvmIdentity candidate = jvms.get(jvm);
        List<int[]> rarestKeyFirst = candidate
                .keys()
                .mapToObj(key -> new int[] {place(key, 0), place(key, jvm)})
                .sorted(Comparator.comparingInt(range -> range[1] - range[0]))
                .toList();
        Set<Integer> compared = new HashSet<>();
        Optional<Repeat> possible = Optional.empty();
        for (int[] range : rarestKeyFirst) {
            for (int i = range[0]; i < range[1] && compared.size() < MAX_COMPARISONS; i++) {
                int earlier = (int) index[i];
                if (counted.get(earlier) && compared.add(earlier)) {
                    JvmIdentity.Match match = candidate.match(jvms.get(earlier));
                    if (match == JvmIdentity.Match.SAME) {
                        return Optional.of(new Repeat(jvms.get(earlier), true));
                    } else if (match == JvmIdentity.Match.POSSIBLE) {
                        possible = Optional.of(new Repeat(jvms.get(earlier), false));
                    }
                }
            }
        }
        return possible;
    }

    private int place(int key, int jvm) {
        int found = Arrays.binarySearch(index, indexEntry(key, jvm));
        return found < 0 ? -found - 1 : found;
    }

    private static long indexEntry(int key, int jvm) {
        return (long) key << Integer.SIZE | jvm;
    }
}
