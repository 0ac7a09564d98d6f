package org.pauselens.sources.log.rotation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.text.LogFormat;

/**
 * What has become of some parts.
 *
 * @param logs those that continue each other, in the order in which their inputs were given
 * @param unrecognised the whole inputs that have no GC data
 * @param scrambled the inputs whose lines cannot be put in order, and which are in no log
 */
public record Arrangement(List<List<PartRange>> logs, List<Input> unrecognised, Set<Input> scrambled) {
    /** Joins the parts that continue each other, and warns of files that are copies. */
    public static Arrangement of(List<LogPart> parts, SourceContext context) throws IOException {
        if (parts.size() == 1) {
            return new Arrangement(List.of(List.of(PartRange.whole(parts.get(0)))), List.of(), Set.of());
        }
        List<PartSurvey> surveys = Surveying.of(parts, context);
        if (context.isCancelled()) {
            return new Arrangement(List.of(), List.of(), Set.of());
        }
        List<PartSurvey> joinable =
                new ArrayList<>(surveys.stream().filter(PartSurvey::mayBeJoined).toList());
        Map<PartSurvey, PartSurvey> copies = CopyFinder.among(joinable);
        joinable.removeIf(copies::containsKey);
        PartLinker linker = new PartLinker(joinable);
        Set<PartSurvey> leftOut = leaveOut(copies, linker, context);
        List<PartSurvey> kept = surveys.stream()
                .filter(survey -> !leftOut.contains(survey) && !isScrap(survey, linker, surveys))
                .toList();
        Set<Input> scrambled = Strays.rejoin(kept, linker, context);
        SortedMap<Integer, List<PartRange>> logs = new TreeMap<>();
        List<Input> unrecognised = new ArrayList<>();
        for (PartSurvey first : kept) {
            List<PartSurvey> chain = linker.chainFrom(first);
            Input input = first.part.input();
            if (chain.size() == 1 && !first.recognised && first.part.isWholeInput() && !input.isLive()) {
                unrecognised.add(input);
            } else if (!chain.isEmpty() && !scrambled.contains(input)) {
                logs.put(chain.stream().mapToInt(survey -> survey.index).min().orElseThrow(), linker.rangesOf(chain));
            }
        }
        return new Arrangement(List.copyOf(logs.values()), unrecognised, scrambled);
    }

    /** Whether it is a few lines that fit nowhere and make no run, such as the end of a log that was fetched again. */
    private static boolean isScrap(PartSurvey survey, PartLinker linker, List<PartSurvey> surveys) {
        return !survey.part.isWholeInput()
                && !survey.hasCollections()
                && !survey.hasBanner
                && survey.head.format == LogFormat.UNIFIED
                && linker.chainFrom(survey).size() == 1
                && surveys.stream()
                        .anyMatch(other -> other.isOfSameInput(survey)
                                && !other.hasOtherWriterThan(survey)
                                && other.exited
                                && other.hasCollections());
    }

    /** Leaves out copies, except of a log in one file under an unrelated name: that one was asked for as a run. */
    private static Set<PartSurvey> leaveOut(
            Map<PartSurvey, PartSurvey> copies, PartLinker linker, SourceContext context) {
        final int listedCopies = 10;
        Set<PartSurvey> leftOut = new HashSet<>(copies.keySet());
        List<PartSurvey> files = copies.keySet().stream()
                .filter(copy -> copy.part.isWholeInput())
                .toList();
        Map<String, Long> copiesByStem =
                files.stream().collect(Collectors.groupingBy(copy -> copy.family.stem(), Collectors.counting()));
        for (int i = 0; i < files.size(); i++) {
            PartSurvey copy = files.get(i);
            PartSurvey original = requireNonNull(copies.get(copy));
            boolean isKept = linker.chainFrom(original).size() == 1
                    && !linker.hasFamily(copy.family.stem())
                    && copiesByStem.getOrDefault(copy.family.stem(), 0L) == 1
                    && copy.fingerprints.anchor().fingerprint()
                            == original.fingerprints.anchor().fingerprint();
            if (isKept) {
                leftOut.remove(copy);
            }
            if (i < listedCopies) {
                int unlisted = i + 1 == listedCopies ? files.size() - listedCopies : 0;
                context.warn(copy.name()
                        + (isKept
                                ? ": reported as a run of its own, but begins as a copy of "
                                : ": skipped: its lines are also in ")
                        + original.name()
                        + (unlisted == 0 ? "" : " (and " + unlisted + " more files are copies)"));
            }
        }
        return leftOut;
    }
}
