package org.pauselens.summary.attribution;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;

/** Splits the difference between two breakdowns among their leaves. */
public final class BreakdownDifference {
    private BreakdownDifference() {}

    /** Greatest difference first. There are none unless both sides have phases. With no base, it counts as zero. */
    public static List<Contribution> between(@Nullable Breakdown base, Breakdown compared) {
        List<Contribution> found = new ArrayList<>();
        if (!isLeaf(base) && !isLeaf(compared)) {
            collect(List.of(), Side.of(base), Side.of(compared), found);
        }
        found.sort((a, b) -> Long.compare(b.differenceNanos(), a.differenceNanos()));
        return List.copyOf(found);
    }

    /**
     * Makes one row of a phase that the two sides have under different parents, as with logs of JDK 8 and 17. It would
     * otherwise seem to vanish in one place and appear in another. The row takes the compared side's path.
     */
    public static List<Contribution> joinMoved(List<Contribution> parts) {
        Map<String, Contribution> gone = new HashMap<>();
        for (Contribution part : parts) {
            if (!part.unexplained() && part.comparedNanos() == 0) {
                gone.merge(name(part), part, (a, b) -> a.baseNanos() >= b.baseNanos() ? a : b);
            }
        }
        List<Contribution> joined = new ArrayList<>();
        Set<Contribution> moved = new HashSet<>();
        for (Contribution part : parts) {
            Contribution former = part.unexplained() || part.baseNanos() != 0 ? null : gone.remove(name(part));
            if (former == null) {
                joined.add(part);
            } else {
                moved.add(former);
                long waiting = part.waitingNanos() + former.waitingNanos();
                add(part.path(), false, former.baseNanos(), part.comparedNanos(), waiting, joined);
            }
        }
        joined.removeAll(moved);
        return joined;
    }

    private static String name(Contribution part) {
        return part.path().get(part.path().size() - 1);
    }

    private static boolean isLeaf(@Nullable Breakdown phase) {
        return phase != null && phase.children().isEmpty();
    }

    private static void collect(List<String> path, Side base, Side compared, List<Contribution> found) {
        // Where one side has less detail, the two can be compared only down to there.
        if (base.leaf || compared.leaf) {
            add(path, false, base.nanos, compared.nanos, compared.waitingNanos - base.waitingNanos, found);
            return;
        }
        Set<String> names = new LinkedHashSet<>(compared.children.keySet());
        names.addAll(base.children.keySet());
        for (String name : names) {
            collect(WaitAttribution.append(path, name), base.child(name), compared.child(name), found);
        }
        add(path, true, base.unexplainedNanos, compared.unexplainedNanos, 0, found);
    }

    private static void add(
            List<String> path, boolean unexplained, long base, long compared, long waiting, List<Contribution> found) {
        if (base != 0 || compared != 0) {
            long difference = compared - base;
            long partOfIt = Math.max(Math.min(0, difference), Math.min(Math.max(0, difference), waiting));
            found.add(new View(path, unexplained, base, compared, partOfIt));
        }
    }

    /** The phases of one path on one side, added up; none if that side lacks the path. */
    private static final class Side {
        private final Map<String, Side> children = new LinkedHashMap<>();
        private long nanos;
        private long waitingNanos;
        private long unexplainedNanos;
        private boolean leaf;

        static Side of(@Nullable Breakdown phase) {
            Side side = new Side();
            if (phase != null) {
                side.add(phase);
            }
            return side;
        }

        private void add(Breakdown phase) {
            nanos += phase.nanos();
            waitingNanos += phase.waitingNanos();
            // Below zero where rounding makes the parts exceed their whole, so that the rows always add up.
            unexplainedNanos += phase.nanos()
                    - phase.children().stream().mapToLong(Breakdown::nanos).sum();
            leaf |= phase.children().isEmpty();
            for (Breakdown inside : phase.children()) {
                Side child = child(inside.name());
                child.add(inside);
                children.put(inside.name(), child);
            }
        }

        Side child(String name) {
            Side child = children.get(name);
            return child == null ? new Side() : child;
        }
    }

    private record View(List<String> path, boolean unexplained, long baseNanos, long comparedNanos, long waitingNanos)
            implements Contribution {}
}
