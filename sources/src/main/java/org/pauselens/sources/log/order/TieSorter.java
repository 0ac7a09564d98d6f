package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Puts the lines of each {@linkplain TieCounter tie} in an order in which a JVM could have written them, where a store
 * has shuffled them. A detail whose meaning shows only in the order, such as an inner phase, is left out.
 */
final class TieSorter extends LineFilter {
    private static final int LINES_PER_TIE = 4096;

    private final PlaceReader places = new PlaceReader();
    private final TieCounter ties;
    private final TieOrder unified;
    private final TieOrder legacy;
    private final Set<InputWarning> warnings = new HashSet<>();

    /** By their text, as a store that was asked twice has some lines twice. */
    private final Map<String, TieOrder.TiedLine> tied = new LinkedHashMap<>();

    private long tie;
    private String inputName = "";

    TieSorter(boolean wrapperTimeChanges, LineSink next) {
        super(next);
        ties = new TieCounter(wrapperTimeChanges);
        Runnable leftOut = () -> warnOnce(
                "lines of one time are in no order, so phases and other details whose place does not show are left out",
                false);
        unified = new UnifiedTieOrder(leftOut);
        legacy = new LegacyTieOrder(
                wrapperTimeChanges,
                leftOut,
                () -> warnOnce("the lines of several pauses have one time and are in no order", true));
    }

    private void warnOnce(String problem, boolean losesPauses) {
        InputWarning warning = new InputWarning(
                inputName + ": " + problem + "; export them in the order in which they were written", losesPauses);
        if (warnings.add(warning)) {
            warn(warning);
        }
    }

    @Override
    public void accept(Line line) throws IOException {
        LinePlace place = places.read(line);
        long lineTie = ties.tieOf(line, place);
        if (lineTie != tie || tied.size() == LINES_PER_TIE || !HeldLines.canHold(line)) {
            release();
            tie = lineTie;
        }
        inputName = line.inputName();
        tied.putIfAbsent(line.toString(), new TieOrder.TiedLine(line.copy(), place, RankedLine.of(line)));
    }

    @Override
    protected void release() throws IOException {
        List<TieOrder.TiedLine> lines = List.copyOf(tied.values());
        tied.clear();
        boolean isUnified = lines.stream().anyMatch(tiedLine -> tiedLine.line().format() == LogFormat.UNIFIED);
        for (TieOrder.TiedLine sorted : (isUnified ? unified : legacy).sort(lines)) {
            next.accept(sorted.line());
        }
    }
}
