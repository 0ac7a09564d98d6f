package org.pauselens.sources.log.rotation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the parts that hold nothing but what another holds too. */
final class CopyFinder {
    private CopyFinder() {}

    /** Maps each such part to the one that has its lines and goes on longest after them. */
    static Map<PartSurvey, PartSurvey> among(List<PartSurvey> surveys) {
        Map<Long, PartSurvey> holders = new HashMap<>();
        for (PartSurvey survey : surveys) {
            holders.putIfAbsent(survey.fingerprints.anchor().fingerprint(), survey);
        }
        for (PartSurvey survey : surveys) {
            for (long fingerprint : survey.fingerprints.found().keySet()) {
                PartSurvey holder = holders.get(fingerprint);
                if (holder != null && holdsMore(survey, holder, fingerprint)) {
                    holders.put(fingerprint, survey);
                }
            }
        }
        Map<PartSurvey, PartSurvey> copies = new LinkedHashMap<>();
        for (PartSurvey survey : surveys) {
            PartSurvey holder = holders.get(survey.fingerprints.anchor().fingerprint());
            if (holder != null
                    && holder != survey
                    && !holder.hasOtherWriterThan(survey)
                    && beginsNoLater(holder, survey)) {
                copies.put(survey, holder);
            }
        }
        return copies;
    }

    private static boolean holdsMore(PartSurvey one, PartSurvey other, long fingerprint) {
        return Arrays.compare(extent(one, fingerprint), extent(other, fingerprint)) > 0;
    }

    /** How far a part goes on after a place, and then how much it has before. */
    private static long[] extent(PartSurvey survey, long fingerprint) {
        Fingerprints.Place end = survey.fingerprints.here();
        Fingerprints.Place place = survey.fingerprints.found().getOrDefault(fingerprint, end);
        return new long[] {
            end.pauses() - place.pauses(), end.stamps() - place.stamps(), end.line() - place.line(), place.line()
        };
    }

    private static boolean beginsNoLater(PartSurvey holder, PartSurvey copy) {
        if (holder.fingerprints.anchor().equals(copy.fingerprints.anchor())) {
            return true;
        }
        Fingerprints.Anchor anchor = holder.fingerprints.sharedAnchorOf(copy.fingerprints);
        Fingerprints.Place place =
                anchor == null ? null : holder.fingerprints.found().get(anchor.fingerprint());
        return anchor != null && place != null && place.line() >= anchor.place().line();
    }
}
