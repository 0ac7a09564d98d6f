package org.pauselens.benchmarks.logs;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** How many pauses a tool found, and their total time. */
public record PauseCount(long count, double totalMillis) {
    private static final Pattern PRINTED = Pattern.compile("\"count\": *(\\d+),\\s*\"totalMs\": *([\\d.E]+)");

    /** The first pauses in a JSON report, or in what {@link GcViewerDriver} prints to match it. */
    public static PauseCount printedBy(TimedRun run) {
        MatchResult printed =
                PRINTED.matcher(run.output()).results().findFirst().orElseThrow();
        return new PauseCount(Long.parseLong(printed.group(1)), Double.parseDouble(printed.group(2)));
    }

    public boolean agreesWith(PauseCount other) {
        return count == other.count && Math.abs(totalMillis - other.totalMillis) <= 0.001;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%d pauses, %.3f ms", count, totalMillis);
    }
}
