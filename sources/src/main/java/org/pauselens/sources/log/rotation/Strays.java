package org.pauselens.sources.log.rotation;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.text.ByteCursor;

/**
 * Deals with the parts that were cut from an input and continue no other. Most begin with a restart, or where a clock
 * was set back, so they go back to where they stood and the parser decides. Many that begin in mid-run are the sign of
 * an input that cannot be put in order.
 */
final class Strays {
    private static final int MOST_UNEXPLAINED = 2;

    /** Excerpts of several JVMs' logs are longer than this; what is left of lines in no order is shorter. */
    private static final int PAUSES_OF_AN_EXCERPT = 10;

    private static final long START_UP_NANOS = 60 * ByteCursor.NANOS_PER_SECOND;

    private Strays() {}

    /** Returns the inputs that are beyond repair. */
    static Set<Input> rejoin(List<PartSurvey> surveys, PartLinker linker, SourceContext context) {
        Map<LogPart, PartSurvey> byPart = new HashMap<>();
        Map<Input, LongSummaryStatistics> unexplained = new LinkedHashMap<>();
        for (PartSurvey survey : surveys) {
            byPart.put(survey.part, survey);
            PartSurvey before = byPart.get(survey.part.previous());
            if (before != null && !linker.followsAny(survey)) {
                linker.append(before, survey);
                if (!isExplained(before, survey)) {
                    unexplained
                            .computeIfAbsent(survey.part.input(), input -> new LongSummaryStatistics())
                            .accept(survey.fingerprints.pauses());
                }
            }
        }
        Set<Input> scrambled = new LinkedHashSet<>();
        unexplained.forEach((input, pauses) -> {
            if (pauses.getCount() > MOST_UNEXPLAINED && pauses.getAverage() < PAUSES_OF_AN_EXCERPT) {
                scrambled.add(input);
            } else if (pauses.getCount() > MOST_UNEXPLAINED) {
                context.warnIncomplete(
                        input.name() + ": its lines jump back into the middle of a run " + pauses.getCount()
                                + " times, and each is taken for another JVM's; log both time and uptime to be sure");
            }
        });
        return scrambled;
    }

    private static boolean isExplained(PartSurvey before, PartSurvey after) {
        Timestamp end = before.tail.time;
        Timestamp start = after.head.time;
        if (after.opensJvm || !after.hasCollections() || Continuation.haveOtherStarts(end, start)) {
            return true;
        }
        if (!after.firstIds.isEmpty()) {
            long firstId = after.firstIds.get(0);
            return firstId == 0
                    || Math.abs(Collections.max(after.firstIds) - after.firstIds.size() + 1 - before.lastId) <= 1;
        }
        return end == null
                || start == null
                || start.uptimeNanos().orElse(0) < START_UP_NANOS
                || end.nanos() - start.nanos() < ByteCursor.NANOS_PER_SECOND;
    }
}
