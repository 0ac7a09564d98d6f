package org.pauselens.summary.attribution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pauselens.api.summary.Breakdown;

/**
 * Charges a pause's time to the phases that did the work.
 *
 * <p>A log gives a parallel phase's time as its workers' average. If one worker copies for 9 ms and three for 1 ms, it
 * shows Object Copy at 3 ms and Termination, where the three wait, at 6 ms. We charge all 9 ms to Object Copy. A phase's
 * lead, its slowest worker's time less the average, is the most waiting that it can be charged with. The largest lead
 * is charged first, and waiting that no lead explains stays where the log has it.
 */
public final class WaitAttribution {
    private WaitAttribution() {}

    public static Breakdown of(PhaseLoad pause) {
        if (pause.children().isEmpty()) {
            return new View(pause.name(), pause.nanos(), 0, pause.nanos(), List.of());
        }
        return charge(pause, Math.max(0, pause.nanos()), 0);
    }

    private static Breakdown charge(PhaseLoad phase, long ownNanos, long waitingNanos) {
        List<PhaseLoad> loads = phase.children();
        if (loads.isEmpty()) {
            return new View(phase.name(), ownNanos + waitingNanos, waitingNanos, 0, List.of());
        }
        long[] own = new long[loads.size()];
        long remainder = ownNanos;
        long inTermination = 0;
        for (int i = 0; i < own.length; i++) {
            own[i] = Math.max(0, loads.get(i).nanos());
            remainder -= own[i];
            inTermination += isTermination(loads.get(i)) ? own[i] : 0;
        }
        // A parallel parent's remainder is its workers' own time, not a wait for the last of them.
        long idle = inTermination + waitingNanos + (phase.parallel() ? 0 : Math.max(0, remainder));
        long[] waiting = shareOut(idle, loads);

        long toMove = Arrays.stream(waiting).sum();
        List<Breakdown> children = new ArrayList<>(own.length);
        long explained = 0;
        for (int i = 0; i < own.length; i++) {
            long moved = isTermination(loads.get(i)) ? Math.min(toMove, own[i]) : 0;
            toMove -= moved;
            Breakdown child = charge(loads.get(i), own[i] - moved, waiting[i]);
            explained += child.nanos();
            children.add(child);
        }
        long nanos = ownNanos + waitingNanos;
        return new View(phase.name(), nanos, waitingNanos, Math.max(0, nanos - explained), List.copyOf(children));
    }

    private static long[] shareOut(long idleNanos, List<PhaseLoad> loads) {
        long[] waiting = new long[loads.size()];
        long left = idleNanos;
        List<Integer> largestLeadFirst = IntStream.range(0, waiting.length)
                .filter(i -> !isTermination(loads.get(i)))
                .boxed()
                .sorted(Comparator.comparingLong(i -> -loads.get(i).leadNanos()))
                .toList();
        for (int i : largestLeadFirst) {
            waiting[i] = Math.max(0, Math.min(left, loads.get(i).leadNanos()));
            left -= waiting[i];
        }
        return waiting;
    }

    private static boolean isTermination(PhaseLoad load) {
        return load.parallel() && load.name().endsWith("Termination");
    }

    public static List<String> append(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return List.copyOf(longer);
    }

    private record View(String name, long nanos, long waitingNanos, long unexplainedNanos, List<Breakdown> children)
            implements Breakdown {}
}
