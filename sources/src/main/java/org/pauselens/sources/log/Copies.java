package org.pauselens.sources.log;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the inputs that hold nothing but what another holds too. */
final class Copies {
    private Copies() {}

    /** Maps each such input to the one that has its lines and goes on longest after them. */
    static Map<Survey, Survey> among(List<Survey> surveys) {
        Map<Long, Survey> holders = new HashMap<>();
        for (Survey survey : surveys) {
            holders.putIfAbsent(survey.fingerprints.first(), survey);
        }
        for (Survey survey : surveys) {
            for (long place : survey.fingerprints.found().keySet()) {
                Survey holder = holders.get(place);
                if (holder != null && holdsMore(survey, holder, place)) {
                    holders.put(place, survey);
                }
            }
        }
        Map<Survey, Survey> copies = new LinkedHashMap<>();
        for (Survey survey : surveys) {
            Survey holder = holders.get(survey.fingerprints.first());
            if (holder != null && holder != survey) {
                copies.put(survey, holder);
            }
        }
        return copies;
    }

    private static boolean holdsMore(Survey one, Survey other, long place) {
        long oneBefore = measuredUpTo(one, place);
        long otherBefore = measuredUpTo(other, place);
        long oneAfter = one.fingerprints.measured() - oneBefore;
        long otherAfter = other.fingerprints.measured() - otherBefore;
        return oneAfter != otherAfter ? oneAfter > otherAfter : oneBefore > otherBefore;
    }

    private static long measuredUpTo(Survey survey, long place) {
        Fingerprints.Place found = survey.fingerprints.found().get(place);
        return found == null ? 0 : found.measured();
    }
}
