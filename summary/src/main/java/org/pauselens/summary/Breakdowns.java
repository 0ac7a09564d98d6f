package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Breakdown;

/**
 * Charges a pause's time to the phases that did the work.
 *
 * <p>A parallel phase's share is its workers' average, which hides one worker that ran long: the others' wait shows up
 * in a Termination phase, or as a remainder of the parent. That wait goes to the sibling phases whose slowest worker
 * leads the average, the largest lead first and each up to its lead. What no lead covers stays where it was.
 */
final class Breakdowns {
    private Breakdowns() {}

    static Breakdown of(Load pause) {
        if (pause.children().isEmpty()) {
            return new View(pause.name(), pause.nanos(), 0, pause.nanos(), List.of());
        }
        return charge(pause, Math.max(0, pause.nanos()), 0);
    }

    private static Breakdown charge(Load phase, long ownNanos, long waitingNanos) {
        List<Load> loads = phase.children();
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

        long toMove = 0;
        for (long nanos : waiting) {
            toMove += nanos;
        }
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

    private static long[] shareOut(long idleNanos, List<Load> loads) {
        long[] waiting = new long[loads.size()];
        long left = idleNanos;
        while (left > 0) {
            int longest = -1;
            for (int i = 0; i < waiting.length; i++) {
                Load load = loads.get(i);
                boolean open = waiting[i] == 0 && load.leadNanos() > 0 && !isTermination(load);
                if (open
                        && (longest < 0 || load.leadNanos() > loads.get(longest).leadNanos())) {
                    longest = i;
                }
            }
            if (longest < 0) {
                break;
            }
            waiting[longest] = Math.min(left, loads.get(longest).leadNanos());
            left -= waiting[longest];
        }
        return waiting;
    }

    private static boolean isTermination(Load load) {
        return load.parallel() && load.name().endsWith("Termination");
    }

    static List<String> append(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return List.copyOf(longer);
    }

    private record View(String name, long nanos, long waitingNanos, long unexplainedNanos, List<Breakdown> children)
            implements Breakdown {}
}
