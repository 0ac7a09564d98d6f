package org.pauselens.reports.sections;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Distribution;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.PageLimits;

/** Phrases that several sections share. */
public final class Phrases {
    static final String UNEXPLAINED = "(unexplained)";
    static final String WAITING_IS_INCLUDED =
            "A phase's time here includes what other workers waited for it, so it can exceed"
                    + " the workers' average that the log and the table of all phases give.";
    public static final String PAUSES_ARE_MISSING = "No verdict: pauses are missing from the input";

    private Phrases() {}

    /** The first few names, and how many more there are. */
    public static String some(List<String> names, int limit) {
        String first = String.join(", ", PageLimits.first(names, limit));
        return names.size() > limit ? first + " and " + Amounts.count(names.size() - limit) + " more" : first;
    }

    static String needAttention(long troubled, int runs) {
        return Amounts.count(troubled) + " of " + Amounts.count(runs, "run") + (troubled == 1 ? " needs" : " need")
                + " attention";
    }

    /** The clock time, else the uptime, else the time since the run began. */
    static String moment(Optional<Timestamp> moment, Run run) {
        return moment.map(time ->
                        time.epochNanos().isPresent() || time.uptimeNanos().isPresent()
                                ? Amounts.moment(time)
                                : run.first()
                                        .map(first -> "+" + Amounts.seconds(time.nanos() - first.nanos()))
                                        .orElse(CellText.ABSENT))
                .orElse(CellText.ABSENT);
    }

    static String quantile(Distribution nanos, double level) {
        return nanos.count() == 0 ? CellText.ABSENT : Amounts.duration(nanos.quantile(level));
    }

    public static String rate(double bytesPerSecond) {
        return Amounts.size(bytesPerSecond) + "/s";
    }

    /** A leaf phase's name, with its parent's where it would say nothing alone. */
    static String phase(Contribution part) {
        List<String> path = part.path();
        String rest = part.comparedNanos() <= 0 && part.baseNanos() <= 0 ? "(parts exceed it)" : UNEXPLAINED;
        if (path.isEmpty()) {
            return rest.equals(UNEXPLAINED) ? rest : "(phases exceed the pause)";
        }
        String name = path.get(path.size() - 1);
        if (part.unexplained()) {
            return name + " " + rest;
        }
        return name.equals("Other") || name.equals("Total") ? withParent(path) : name;
    }

    static String withParent(List<String> path) {
        return String.join(" > ", path.subList(Math.max(0, path.size() - 2), path.size()));
    }
}
