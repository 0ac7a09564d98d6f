package org.pauselens.launcher.cli.commands.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;

/** The options that make one JDK write a GC log with all the detail that the rules use. */
record LoggingFlags(boolean unified) {
    /** Asks the command's {@code java} for its version. */
    static LoggingFlags of(List<String> command) throws IOException {
        // Any other program might ignore -version and really start.
        if (command.isEmpty() || !new File(command.get(0)).getName().matches("javaw?(\\.exe)?")) {
            throw new OptionException("after --, give a command that begins with java; for a script or build tool, add"
                    + " -Xlog:gc*:file=gc.log to its JVM options and use pauselens report");
        }
        String java = command.get(0);
        ProcessBuilder builder = new ProcessBuilder(java, "-version").redirectErrorStream(true);
        // Agents and logs of the program's own are not for this JVM.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        String answer;
        try (InputStream output = builder.start().getInputStream()) {
            answer = new String(output.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new InputException(
                    java + ": cannot be started: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
        return ofVersion(answer, command);
    }

    static LoggingFlags ofVersion(String answer, List<String> command) throws InputException {
        Matcher version = Pattern.compile("version \"(1\\.)?\\d").matcher(answer);
        if (!version.find() || answer.contains("J9") || answer.contains("JRockit")) {
            throw new InputException(command.get(0) + ": not a HotSpot JVM; its -version says: "
                    + answer.strip().replace('\n', ' '));
        }
        boolean unified = version.group(1) == null;
        for (String word : command) {
            if (!unified && (word.startsWith("-Xloggc:") || word.equals("-XX:+UseGCLogFileRotation"))) {
                throw new OptionException("before JDK 9 a JVM writes only one GC log; leave out " + word
                        + ", or run the program as it is and use pauselens report");
            }
        }
        return new LoggingFlags(unified);
    }

    List<String> addedTo(List<String> command, Path log) {
        List<String> flags = unified
                ? List.of("-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint:file=\"" + log
                        + "\":time,uptime,level,tags:filecount=0")
                : List.of(
                        "-Xloggc:" + log,
                        "-XX:+PrintGCDetails",
                        "-XX:+PrintGCDateStamps",
                        "-XX:+PrintTenuringDistribution",
                        "-XX:+PrintGCApplicationStoppedTime");
        List<String> words = new ArrayList<>(command);
        // That option ends all logging that comes before it.
        words.addAll(Math.max(0, words.indexOf("-Xlog:disable")) + 1, flags);
        return words;
    }
}
