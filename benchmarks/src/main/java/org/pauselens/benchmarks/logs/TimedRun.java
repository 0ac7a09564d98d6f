package org.pauselens.benchmarks.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of a command: what it printed, and the wall and CPU time of its whole process tree. */
public record TimedRun(String output, double wallSeconds, double cpuSeconds) {
    /** The last line of the shell's {@code times}: the user and system time of its children. */
    private static final Pattern CHILD_TIMES = Pattern.compile("(\\d+)m([\\d.]+)s (\\d+)m([\\d.]+)s\\s*\\z");

    /** Runs the command, and throws if it fails. Any pauselens that it starts has a heap of 64 MB. */
    public static TimedRun of(List<String> command) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(List.of("sh", "-c", "\"$@\" && LC_ALL=C && times", "sh"));
        timed.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(timed).redirectErrorStream(true);
        builder.environment().put("PAUSELENS_OPTS", "-Xmx64m");
        long start = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        double wallSeconds = (System.nanoTime() - start) / 1e9;
        Matcher times = CHILD_TIMES.matcher(output);
        if (status != 0 || !times.find()) {
            throw new IOException(String.join(" ", command) + " ended with status " + status + ":\n" + output);
        }
        return new TimedRun(output, wallSeconds, seconds(times, 1) + seconds(times, 3));
    }

    private static double seconds(Matcher times, int minutesGroup) {
        return 60 * Double.parseDouble(times.group(minutesGroup)) + Double.parseDouble(times.group(minutesGroup + 1));
    }
}
