package org.pauselens.reports.sections;

import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;

/** The stretches in which cost was unusual, and which of them recur. */
final class EpisodesSection {
    private static final long DAY_NANOS = 86_400_000_000_000L;
    private static final double DAILY_TOLERANCE = 0.02;

    private EpisodesSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        List<Episode> episodes = run.episodes();
        if (episodes.isEmpty()) {
            return;
        }
        double[] costs = episodes.stream()
                .mapToDouble(EpisodesSection::costNanos)
                .sorted()
                .toArray();
        double leastShown = costs[Math.max(0, costs.length - limits.rows())];
        Table table = new Table()
                .with(Table.Type.NAME, "From")
                .numbers("Length", "Pauses")
                .gauge("Paused");
        table.numbers("Stalled").text("Main cause");
        for (Episode episode : episodes) {
            table.add(
                            Phrases.moment(Optional.of(episode.start()), run.run()),
                            Amounts.duration(episode.durationNanos()),
                            Amounts.count(episode.pauses()),
                            Amounts.percent(episode.pausedShare()),
                            episode.stalledShare() > 0 ? Amounts.percent(episode.stalledShare()) : "",
                            episode.cause())
                    .bar(episode.pausedShare())
                    .covers(episode.start(), episode.durationNanos())
                    .foldedIf(costNanos(episode) < leastShown);
        }
        PageLimits.countRest(table, episodes.size(), table.rows().size());
        page.section("Episodes of unusual cost");
        page.table(table);
        Map<String, List<Episode>> byCause = episodes.stream()
                .collect(Collectors.groupingBy(Episode::cause, LinkedHashMap::new, Collectors.toList()));
        byCause.values().forEach(alike -> recurrence(alike.get(0), alike.size()).ifPresent(page::paragraph));
    }

    private static double costNanos(Episode episode) {
        return (episode.pausedShare() + episode.stalledShare()) * episode.durationNanos();
    }

    private static Optional<String> recurrence(Episode episode, int listed) {
        String subject = "The " + Amounts.count(episode.occurrences()) + " episodes of " + episode.cause() + " recur ";
        if (episode.periodNanos().isEmpty()) {
            return Optional.of(subject + "at no regular interval.").filter(unused -> episode.occurrences() > listed);
        }
        long nanos = episode.periodNanos().getAsLong();
        String when = episode.start()
                .dateTime()
                .filter(unused -> Math.abs(nanos - DAY_NANOS) < DAILY_TOLERANCE * DAY_NANOS)
                .map(time ->
                        "daily at about " + time.toLocalTime().plusSeconds(30).truncatedTo(ChronoUnit.MINUTES))
                .orElse("about every " + Amounts.duration(nanos));
        return Optional.of(subject + when + ".");
    }
}
