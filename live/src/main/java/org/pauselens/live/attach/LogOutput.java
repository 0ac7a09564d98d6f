package org.pauselens.live.attach;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** One output in a JVM's logging configuration. Every command names it, so the JVM's own outputs stay as they are. */
record LogOutput(TargetJvm jvm, Path file) {
    private static final String SELECTION = "gc*=info,gc+phases=debug,gc+phases+ref=debug,gc+age=trace,safepoint=info";
    private static final String BOUNDS = "filecount=4,filesize=8m";
    private static final Pattern LISTED =
            Pattern.compile("(?m)^ *#\\d+: file=(.*[/\\\\]" + PrivateFolder.NAME + "[/\\\\]gc\\.log) ");

    /** The outputs that watchers have added, including watchers that have since ended. */
    static List<LogOutput> ofWatchers(TargetJvm jvm) throws IOException {
        return LISTED.matcher(jvm.run("VM.log", "list"))
                .results()
                .map(listed -> new LogOutput(jvm, Path.of(listed.group(1))))
                .toList();
    }

    /** Its folder, as a path that this process can open. */
    Path folder() {
        return jvm.reach(Objects.requireNonNull(file.getParent()));
    }

    /** The flight recording that its watcher may have started. */
    AttachedRecording recording() {
        return new AttachedRecording(jvm, Objects.requireNonNull(file.getParent()));
    }

    void add() throws IOException {
        String answer =
                configure("what=" + SELECTION, "decorators=" + StartupLines.DECORATORS, "output_options=" + BOUNDS);
        if (!isPresent()) {
            throw new IOException("the JVM would not write a log to " + file + ": " + answer.strip());
        }
    }

    boolean isPresent() throws IOException {
        return ofWatchers(jvm).contains(this);
    }

    /** HotSpot drops an output that is left with nothing to log. Call it only for one that is present. */
    void remove() throws IOException {
        configure("what=all=off");
    }

    private String configure(String... settings) throws IOException {
        return jvm.run("VM.log", "output=\"file=" + file + "\" " + String.join(" ", settings));
    }
}
