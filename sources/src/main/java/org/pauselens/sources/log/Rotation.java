package org.pauselens.sources.log;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.SourceContext;

/** Arranges surveyed inputs into logs: chains of files that continue each other, each with no line twice. */
final class Rotation {
    /** How many earlier files are tried as the one before, which keeps the work linear. */
    private static final int CANDIDATES = 256;

    private static final int LISTED_COPIES = 10;

    private final Map<Survey, Survey> next = new HashMap<>();
    private final Map<Survey, Joint> joints = new HashMap<>();
    private final Map<String, List<Survey>> families = new HashMap<>();

    private Rotation() {}

    /** The logs, in the order in which their inputs were given. */
    static Collection<List<Piece>> arrange(List<Survey> surveys, SourceContext context) {
        List<Survey> parts = new ArrayList<>();
        for (Survey survey : surveys) {
            if (survey.recognised || survey.hasRecordTail || survey.head.format != null) {
                parts.add(survey);
            }
        }
        Map<Survey, Survey> copies = Copies.among(parts);
        parts.removeIf(copies::containsKey);
        Rotation rotation = new Rotation();
        rotation.link(parts);
        Set<Survey> leftOut = rotation.leaveOut(copies, context);
        SortedMap<Integer, List<Piece>> logs = new TreeMap<>();
        for (Survey survey : surveys) {
            if (!leftOut.contains(survey) && !rotation.joints.containsKey(survey)) {
                rotation.addLog(survey, logs);
            }
        }
        return logs.values();
    }

    /** Makes the surest joints first, so that a doubtful one cannot take a file that belongs elsewhere. */
    private void link(List<Survey> parts) {
        parts.sort(Rotation::compareInTime);
        for (Survey part : parts) {
            families.computeIfAbsent(part.family.stem(), stem -> new ArrayList<>())
                    .add(part);
        }
        for (Joint weakest : List.of(Joint.SEAMLESS, Joint.GAP)) {
            for (List<Survey> family : families.values()) {
                link(family, weakest);
            }
            link(parts, weakest);
        }
    }

    private void link(List<Survey> parts, Joint weakest) {
        // A file in which a JVM restarts sorts by its beginning, and so may come after the file that follows it.
        List<Survey> restarted = parts.stream()
                .filter(part -> position(part, part.tail) < position(part, part.head))
                .limit(CANDIDATES)
                .toList();
        for (int i = 0; i < parts.size(); i++) {
            if (!joints.containsKey(parts.get(i))) {
                List<Survey> candidates = new ArrayList<>(parts.subList(Math.max(0, i - CANDIDATES), i));
                Collections.reverse(candidates);
                candidates.addAll(restarted);
                linkToBest(candidates, parts.get(i), weakest);
            }
        }
    }

    private void linkToBest(List<Survey> candidates, Survey after, Joint weakest) {
        Survey last = after;
        for (Survey part = after; part != null; part = next.get(part)) {
            last = part;
        }
        Survey best = null;
        Joint bestJoint = weakest;
        for (Survey before : candidates) {
            if (before != last && !next.containsKey(before) && !couldBeChance(before, after)) {
                Joint joint = Joint.between(before, after);
                boolean closer = best == null || Joint.holeNanos(before, after) < Joint.holeNanos(best, after);
                if (joint.compareTo(bestJoint) < 0 || (joint == bestJoint && closer)) {
                    best = before;
                    bestJoint = joint;
                }
            }
        }
        if (best != null) {
            next.put(best, after);
            joints.put(after, bestJoint);
        }
    }

    /** Among the rotated sets of many like JVMs some uptimes and ids are bound to fit, and a scrap fits anywhere. */
    private boolean couldBeChance(Survey before, Survey after) {
        return families.size() > 2
                && !before.family.stem().equals(after.family.stem())
                && !Joint.hasBothClocks(after.head.time)
                && (hasSiblings(before) || hasSiblings(after) || !after.hasCollections() || !before.hasCollections());
    }

    private boolean hasSiblings(Survey survey) {
        return families.getOrDefault(survey.family.stem(), List.of()).size() > 1;
    }

    private static int compareInTime(Survey one, Survey other) {
        int order = Long.compare(position(one, one.head), position(other, other.head));
        order = order != 0 ? order : Long.compare(position(one, one.tail), position(other, other.tail));
        return order != 0 ? order : Long.compare(firstId(one), firstId(other));
    }

    private static long firstId(Survey survey) {
        return survey.firstIds.isEmpty() ? -1 : survey.firstIds.get(0);
    }

    /** Without a time or an id, a header comes first and anything else last. */
    private static long position(Survey survey, Survey.Edge edge) {
        if (edge.time != null) {
            return edge.time.nanos();
        }
        if (survey.opensJvm) {
            return Long.MIN_VALUE;
        }
        return survey.firstIds.isEmpty() ? Long.MAX_VALUE : survey.lastId;
    }

    /** Leaves out copies, except of a log in one file under an unrelated name: that one was asked for as a run. */
    private Set<Survey> leaveOut(Map<Survey, Survey> copies, SourceContext context) {
        Set<Survey> leftOut = new HashSet<>();
        Map<String, Integer> stemsOfCopies = new HashMap<>();
        for (Survey copy : copies.keySet()) {
            stemsOfCopies.merge(copy.family.stem(), 1, Integer::sum);
        }
        int count = 0;
        for (Map.Entry<Survey, Survey> entry : copies.entrySet()) {
            Survey copy = entry.getKey();
            Survey original = entry.getValue();
            boolean kept = !next.containsKey(original)
                    && !joints.containsKey(original)
                    && !families.containsKey(copy.family.stem())
                    && stemsOfCopies.getOrDefault(copy.family.stem(), 0) == 1
                    && copy.fingerprints.first() == original.fingerprints.first();
            if (!kept) {
                leftOut.add(copy);
            }
            if (++count <= LISTED_COPIES) {
                String more = count == LISTED_COPIES && copies.size() > count
                        ? " (and " + (copies.size() - count) + " more files are copies)"
                        : "";
                context.warn(copy.input.name()
                        + (kept
                                ? ": reported as a run of its own, but begins as a copy of "
                                : ": skipped: its lines are also in ")
                        + original.input.name()
                        + more);
            }
        }
        return leftOut;
    }

    private void addLog(Survey first, SortedMap<Integer, List<Piece>> logs) {
        List<Piece> pieces = new ArrayList<>();
        int index = first.index;
        Survey before = null;
        for (Survey part = first; part != null; part = next.get(part)) {
            Survey after = next.get(part);
            Joint joint = joints.get(part);
            Fingerprints.Place handOver = after != null && joints.get(after) == Joint.OVERLAP
                    ? part.fingerprints.found().get(after.fingerprints.first())
                    : null;
            pieces.add(new Piece(
                    part.input,
                    joint == Joint.OVERLAP ? part.fingerprints.firstLine() : 1,
                    handOver == null ? Long.MAX_VALUE : handOver.line() - 1,
                    joint == Joint.GAP && before != null ? gap(before, part) : null,
                    after == null ? part.refusal : null));
            index = Math.min(index, part.index);
            before = part;
        }
        logs.put(index, pieces);
    }

    private static Gap gap(Survey before, Survey after) {
        Timestamp start = before.tail.time;
        return start == null || after.head.time == null
                ? Gap.builder().build()
                : Gap.builder()
                        .start(start)
                        .durationNanos(Joint.holeNanos(before, after))
                        .build();
    }
}
