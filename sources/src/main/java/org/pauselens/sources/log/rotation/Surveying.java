package org.pauselens.sources.log.rotation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.order.LogPart;

/** Surveys parts: only their beginnings, where those show that each is a JVM's whole log, and else all of them. */
final class Surveying {
    private Surveying() {}

    static List<PartSurvey> of(List<LogPart> parts, SourceContext context) throws IOException {
        List<PartSurvey> heads = new ArrayList<>();
        for (LogPart part : parts) {
            heads.add(new PartSurvey(part, heads.size(), Set.of()));
        }
        take(heads, true, context);
        if (areIndependent(heads)) {
            return heads;
        }
        Set<Long> anchors = new HashSet<>();
        heads.forEach(head -> anchors.addAll(head.fingerprints.anchorFingerprints()));
        List<PartSurvey> wholes = heads.stream()
                .map(head -> new PartSurvey(head.part, head.index, anchors))
                .toList();
        take(
                wholes.stream()
                        .filter(whole -> heads.get(whole.index).mayBeJoined())
                        .toList(),
                false,
                context);
        return wholes;
    }

    private static boolean areIndependent(List<PartSurvey> heads) {
        Set<String> beginnings = new HashSet<>();
        for (PartSurvey head : heads) {
            boolean isOwnLog = head.opensJvm
                    && head.part.previous() == null
                    && beginnings.add(head.fingerprints.anchor().fingerprint() + head.family.stem());
            if (head.mayBeJoined() && !isOwnLog) {
                return false;
            }
        }
        return true;
    }

    private static void take(List<PartSurvey> surveys, boolean headOnly, SourceContext context) throws IOException {
        context.readEach(surveys.stream()
                .filter(survey -> !survey.part.input().isLive())
                .<SourceContext.Part>map(
                        survey -> unused -> survey.part.lines().feed(new PartSurveyor(survey, headOnly)))
                .toList());
    }
}
