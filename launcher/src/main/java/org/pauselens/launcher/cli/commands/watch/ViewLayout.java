package org.pauselens.launcher.cli.commands.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.cli.spi.Terminal;

/** What the live view shows on a screen of some size. The recent pauses get the rows that are left. */
record ViewLayout(int rows, int columns) {
    private static final int KINDS = 4;
    private static final int PHASES = 4;
    private static final int FINDINGS = 3;
    private static final int LEAST_RECENT = 3;
    private static final int MOST_RECENT = 12;
    private static final String KIND_ROW = "%-24.24s %8s %12s %12s %12s";

    record Line(String text, boolean isHeading) {}

    /** The size of the controlling terminal, which only stty can tell Java; else the usual 24 by 80. */
    static ViewLayout measure() {
        ProcessBuilder stty = new ProcessBuilder("stty", "size")
                .redirectInput(new File("/dev/tty"))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try (InputStream answer = stty.start().getInputStream()) {
            Matcher size = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})")
                    .matcher(new String(answer.readAllBytes(), UTF_8));
            if (size.lookingAt()) {
                return new ViewLayout(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
            }
        } catch (IOException e) {
            // There is no stty, or no controlling terminal.
        }
        return new ViewLayout(24, 80);
    }

    List<Line> lines(String name, @Nullable RunSummary summary, List<Pause> recent) {
        List<Line> lines = new ArrayList<>();
        lines.add(line(title(name, summary), true));
        Distribution all = summary == null
                ? null
                : summary.pauses().filter(pauses -> pauses.count() > 0).orElse(null);
        if (summary != null && all != null) {
            List<String> kinds = new ArrayList<>(summary.kinds().size() > 1 ? List.of(kindRow("All", all)) : List.of());
            summary.kinds().forEach(kind -> kinds.add(kindRow(kind.name(), kind.durations())));
            addSection(lines, WatchText.format(KIND_ROW, "Pauses", "Count", "p50", "p99", "Max"), kinds, KINDS);
            addSection(lines, "Largest phases", phaseRows(summary, all), PHASES);
            addSection(
                    lines,
                    "Findings",
                    summary.findings().stream().map(ViewLayout::findingRow).toList(),
                    FINDINGS);
        }
        // The last row is the cursor's, and a section takes two for its heading.
        int room = Math.min(MOST_RECENT, Math.max(LEAST_RECENT, rows - 3 - lines.size()));
        addSection(
                lines,
                "Recent pauses, latest first",
                recent.stream().limit(room).map(WatchText::pause).toList(),
                room);
        if (recent.isEmpty()) {
            lines.add(line("No pause yet.", false));
        }
        return lines.subList(0, Math.min(lines.size(), Math.max(1, rows - 1)));
    }

    private static String title(String name, @Nullable RunSummary summary) {
        StringJoiner title = new StringJoiner(", ", "", " (Ctrl-C for the report)").add("Watching " + name);
        if (summary != null) {
            summary.run().collector().ifPresent(title::add);
            summary.run().jdkFeature().ifPresent(feature -> title.add("JDK " + feature));
            summary.pausedShare().ifPresent(share -> title.add(Amounts.percent(share) + " paused"));
        }
        return title.toString();
    }

    private static String kindRow(String kind, Distribution durations) {
        return WatchText.format(
                KIND_ROW,
                kind,
                durations.count(),
                Amounts.duration(durations.quantile(0.5)),
                Amounts.duration(durations.quantile(0.99)),
                Amounts.duration(durations.max()));
    }

    private static List<String> phaseRows(RunSummary summary, Distribution all) {
        return leaves(summary.phases())
                .filter(phase -> phase.totalNanos() > 0 && all.sum() > 0)
                .sorted(Comparator.comparingLong(PhaseSummary::totalNanos).reversed())
                .map(phase -> WatchText.format(
                        "%6s  %s",
                        Amounts.percent((double) phase.totalNanos() / all.sum()), String.join(" > ", phase.path())))
                .toList();
    }

    /** Replaces each phase by its parts if they account for over half of it. */
    private static Stream<PhaseSummary> leaves(List<PhaseSummary> phases) {
        return phases.stream().filter(PhaseSummary::countsTowardParent).flatMap(phase -> {
            List<PhaseSummary> parts = leaves(phase.children()).toList();
            boolean explained =
                    parts.stream().mapToLong(PhaseSummary::totalNanos).sum() > phase.totalNanos() / 2;
            return explained ? parts.stream() : Stream.of(phase);
        });
    }

    private static String findingRow(Finding finding) {
        return finding.severity().name().toLowerCase(Locale.ROOT) + ": " + finding.message();
    }

    private void addSection(List<Line> lines, String heading, List<String> body, int most) {
        if (!body.isEmpty()) {
            lines.add(line("", false));
            lines.add(line(heading, true));
            body.stream().limit(most).forEach(text -> lines.add(line(text, false)));
        }
    }

    private Line line(String text, boolean isHeading) {
        String plain = Terminal.plain(text);
        return new Line(plain.length() <= columns ? plain : plain.substring(0, columns - 1) + "…", isHeading);
    }
}
