package org.pauselens.sources.log.rotation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Links surveyed parts into chains in which each continues the one before. */
final class PartLinker {
    /** How many earlier parts are tried as the one before, which keeps the work linear. */
    private static final int CANDIDATES = 256;

    private final Map<PartSurvey, PartSurvey> next = new HashMap<>();
    private final Map<PartSurvey, Continuation> links = new HashMap<>();
    private final Map<String, List<PartSurvey>> families = new HashMap<>();

    /** For the first and the last part of each longer chain, the part at its other end. */
    private final Map<PartSurvey, PartSurvey> otherEnds = new HashMap<>();

    /** Makes the surest links first, so that a doubtful one cannot take a part that belongs elsewhere. */
    PartLinker(List<PartSurvey> parts) {
        parts.sort(PartLinker::compareInTime);
        for (PartSurvey part : parts) {
            families.computeIfAbsent(part.family.stem(), stem -> new ArrayList<>())
                    .add(part);
        }
        for (Continuation weakest : List.of(Continuation.SEAMLESS, Continuation.GAP)) {
            for (List<PartSurvey> family : families.values()) {
                link(family, weakest);
            }
            link(parts, weakest);
        }
    }

    boolean hasFamily(String stem) {
        return families.containsKey(stem);
    }

    boolean followsAny(PartSurvey part) {
        return links.containsKey(part);
    }

    /** Puts a part that follows none after another, if that is the last of a different chain. */
    void append(PartSurvey before, PartSurvey after) {
        if (mayPrecede(before, after)) {
            link(before, after, Continuation.SEAMLESS);
        }
    }

    /** The chain that begins with a part; empty if the part follows another. */
    List<PartSurvey> chainFrom(PartSurvey first) {
        return followsAny(first)
                ? List.of()
                : Stream.iterate(first, Objects::nonNull, next::get).toList();
    }

    /** The lines that each part of a chain gives. Where two overlap, the second takes over at the place that they share. */
    List<PartRange> rangesOf(List<PartSurvey> chain) {
        List<PartRange> ranges = new ArrayList<>();
        long fromLine = 1;
        for (int i = 0; i < chain.size(); i++) {
            PartSurvey part = chain.get(i);
            PartSurvey after = next.get(part);
            Fingerprints.Anchor shared = after != null && links.get(after) == Continuation.OVERLAP
                    ? part.fingerprints.sharedAnchorOf(after.fingerprints)
                    : null;
            Fingerprints.Place place =
                    shared == null ? null : part.fingerprints.found().get(shared.fingerprint());
            String gap = links.get(part) == Continuation.GAP ? describeGap(chain.get(i - 1), part) : null;
            // The next part may begin even before this one has taken over.
            long toLine = place == null ? Long.MAX_VALUE : Math.max(place.line(), fromLine) - 1;
            ranges.add(new PartRange(part.part, fromLine, toLine, gap));
            fromLine = shared == null || place == null ? 1 : shared.place().line() + (toLine + 1 - place.line());
        }
        return ranges;
    }

    private static String describeGap(PartSurvey before, PartSurvey after) {
        return (before.isOfSameInput(after)
                        ? "between two of its parts"
                        : "between " + before.name() + " and " + after.name())
                + (Continuation.hasBothClocks(before.tail.time)
                        ? ""
                        : "; they lack dates or uptimes, so only their names say that one JVM wrote both");
    }

    private void link(List<PartSurvey> parts, Continuation weakest) {
        // A file in which a JVM restarts sorts by its beginning, and so may come after the file that follows it.
        List<PartSurvey> restarted = parts.stream()
                .filter(part -> position(part, part.tail) < position(part, part.head))
                .limit(CANDIDATES)
                .toList();
        for (int i = 0; i < parts.size(); i++) {
            if (!followsAny(parts.get(i))) {
                List<PartSurvey> candidates = new ArrayList<>(parts.subList(Math.max(0, i - CANDIDATES), i));
                Collections.reverse(candidates);
                candidates.addAll(restarted);
                linkToBest(candidates, parts.get(i), weakest);
            }
        }
    }

    private void linkToBest(List<PartSurvey> candidates, PartSurvey after, Continuation weakest) {
        PartSurvey best = null;
        Continuation bestLink = weakest;
        for (PartSurvey before : candidates) {
            if (mayPrecede(before, after) && !couldBeChance(before, after)) {
                Continuation link = Continuation.between(before, after);
                boolean closer =
                        best == null || Continuation.holeNanos(before, after) < Continuation.holeNanos(best, after);
                if (link.compareTo(bestLink) < 0 || (link == bestLink && closer)) {
                    best = before;
                    bestLink = link;
                }
            }
        }
        if (best != null) {
            link(best, after, bestLink);
        }
    }

    private boolean mayPrecede(PartSurvey before, PartSurvey after) {
        return !next.containsKey(before) && otherEnds.getOrDefault(after, after) != before;
    }

    private void link(PartSurvey before, PartSurvey after, Continuation link) {
        PartSurvey first = otherEnds.getOrDefault(before, before);
        PartSurvey last = otherEnds.getOrDefault(after, after);
        otherEnds.put(first, last);
        otherEnds.put(last, first);
        next.put(before, after);
        links.put(after, link);
    }

    /** Among the rotated sets of many like JVMs some uptimes and ids are bound to fit, and a scrap fits anywhere. */
    private boolean couldBeChance(PartSurvey before, PartSurvey after) {
        return families.size() > 2
                && !before.family.stem().equals(after.family.stem())
                && !Continuation.hasBothClocks(after.head.time)
                && (hasSiblings(before) || hasSiblings(after) || !after.hasCollections() || !before.hasCollections());
    }

    private boolean hasSiblings(PartSurvey survey) {
        return families.getOrDefault(survey.family.stem(), List.of()).size() > 1;
    }

    private static int compareInTime(PartSurvey one, PartSurvey other) {
        int order = Long.compare(position(one, one.head), position(other, other.head));
        order = order != 0 ? order : Long.compare(position(one, one.tail), position(other, other.tail));
        return order != 0 ? order : Long.compare(firstId(one), firstId(other));
    }

    private static long firstId(PartSurvey survey) {
        return survey.firstIds.isEmpty() ? -1 : survey.firstIds.get(0);
    }

    /** Without a time or an id, a header comes first and anything else last. */
    private static long position(PartSurvey survey, PartSurvey.Edge edge) {
        if (edge.time != null) {
            return edge.time.nanos();
        }
        if (survey.opensJvm) {
            return Long.MIN_VALUE;
        }
        return survey.firstIds.isEmpty() ? Long.MAX_VALUE : survey.lastId;
    }
}
