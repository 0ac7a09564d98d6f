package org.pauselens.sources.jfr;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ParserLimits;

/** Builds a pause's tree of phases. A recording names no parents, so each phase goes under the one that encloses it. */
final class JfrPhaseTree {
    private final TickSpan span;
    private final List<JfrPhaseTree> children = new ArrayList<>();
    private final WorkerPhase workerPhases = new WorkerPhase();

    /** One name under one parent. A worker may report it many times, so its times add up. */
    private static final class WorkerPhase {
        final Map<String, WorkerPhase> children = new LinkedHashMap<>();
        final Map<Integer, Long> nanosByWorker = new HashMap<>();
        long startNanos;

        WorkerPhase add(TickSpan part) {
            WorkerPhase child = children.computeIfAbsent(part.name(), unused -> new WorkerPhase());
            child.startNanos = child.nanosByWorker.isEmpty() ? part.startNanos() : child.startNanos;
            child.nanosByWorker.merge(part.index(), part.durationNanos(), Long::sum);
            return child;
        }

        Phase toPhase(String name) {
            List<OptionalLong> slots = new ArrayList<>();
            for (int worker = 0, last = Collections.max(nanosByWorker.keySet()); worker <= last; worker++) {
                Long nanos = nanosByWorker.get(worker);
                slots.add(nanos == null ? OptionalLong.empty() : OptionalLong.of(nanos));
            }
            List<Phase> inner = new ArrayList<>();
            children.forEach((childName, child) -> {
                // Workers that skipped the child count as 0, so that its average cannot exceed its parent's.
                nanosByWorker.keySet().forEach(worker -> child.nanosByWorker.putIfAbsent(worker, 0L));
                inner.add(child.toPhase(childName));
            });
            return Phase.parallel(JfrNameMapping.ofWorkerPhase(name), WorkerValues.of(slots))
                    .withChildren(inner);
        }
    }

    private record Open(TickSpan span, WorkerPhase phase) {}

    private record Placed(long startNanos, Phase phase) {}

    private JfrPhaseTree(TickSpan span) {
        this.span = span;
    }

    /** Takes the level events and worker events that begin in the pause, outer ones first. */
    static List<Phase> of(TickSpan pause, List<TickSpan> levels, List<TickSpan> workers) {
        JfrPhaseTree root = new JfrPhaseTree(pause);
        for (TickSpan level : levels) {
            root.innermost(level, level.index()).children.add(new JfrPhaseTree(level));
        }
        root.groupReferenceSteps();
        Map<Integer, Deque<Open>> openByWorker = new HashMap<>();
        for (TickSpan part : workers) {
            Deque<Open> open = openByWorker.computeIfAbsent(part.index(), unused -> new ArrayDeque<>());
            while (!open.isEmpty()
                    && (!encloses(open.getFirst().span, part) || open.size() == ParserLimits.PHASE_DEPTH / 2)) {
                open.removeFirst();
            }
            WorkerPhase parent =
                    open.isEmpty() ? root.innermost(part, Integer.MAX_VALUE).workerPhases : open.getFirst().phase;
            open.addFirst(new Open(part, parent.add(part)));
        }
        return root.phases();
    }

    /** On a coarse clock a phase can begin and end on the very tick at which the one before it ended. */
    private static boolean encloses(TickSpan outer, TickSpan inner) {
        return outer.contains(inner) && inner.startNanos() < outer.endNanos();
    }

    /** {@return the deepest phase above the given level that holds the part} */
    private JfrPhaseTree innermost(TickSpan part, int level) {
        int low = 0;
        for (int high = children.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (children.get(middle).span.startNanos() <= part.startNanos()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        JfrPhaseTree child = low == 0 ? null : children.get(low - 1);
        return child != null && child.span.index() < level && child.span.contains(part)
                ? child.innermost(part, level)
                : this;
    }

    private void groupReferenceSteps() {
        int first = 0;
        while (first < children.size()
                && !JfrNameMapping.isReferenceStep(children.get(first).span.name())) {
            first++;
        }
        int end = first;
        while (end < children.size()
                && JfrNameMapping.isReferenceStep(children.get(end).span.name())) {
            end++;
        }
        if (end > first) {
            long startNanos = children.get(first).span.startNanos();
            long endNanos = children.get(end - 1).span.endNanos();
            JfrPhaseTree group = new JfrPhaseTree(new TickSpan(startNanos, endNanos, "Reference Processing", 0));
            group.children.addAll(children.subList(first, end));
            children.subList(first, end).clear();
            children.add(first, group);
        }
    }

    private List<Phase> phases() {
        List<Placed> placed = new ArrayList<>();
        for (JfrPhaseTree child : children) {
            Phase phase = Phase.serial(child.span.name(), child.span.durationNanos());
            placed.add(new Placed(child.span.startNanos(), phase.withChildren(child.phases())));
        }
        workerPhases.children.forEach((name, child) -> placed.add(new Placed(child.startNanos, child.toPhase(name))));
        placed.sort(Comparator.comparingLong(Placed::startNanos));
        return placed.stream().map(Placed::phase).toList();
    }
}
