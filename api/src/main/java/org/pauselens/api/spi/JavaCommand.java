package org.pauselens.api.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;

/**
 * A command that starts a HotSpot JVM, for a {@link Command} that runs a user's program. Immutable.
 *
 * @since 1.1
 */
public final class JavaCommand {
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    private static final Set<String> BEFORE_PROGRAM = Set.of("-jar", "-m", "--module");
    private static final Set<String> BEFORE_VALUE = Set.of(
            "-cp",
            "-classpath",
            "--class-path",
            "-p",
            "--module-path",
            "--upgrade-module-path",
            "--add-modules",
            "--limit-modules",
            "--add-opens",
            "--add-exports",
            "--add-reads",
            "--patch-module",
            "--enable-native-access",
            "--source");

    private final List<String> words;
    private final int feature;

    private JavaCommand(List<String> words, int feature) {
        this.words = List.copyOf(words);
        this.feature = feature;
    }

    /**
     * {@return the command of these words, having asked its <code>java</code> for its version}
     *
     * @throws OptionException if the first word is not {@code java}, or the command keeps a JDK 8 from writing another log
     * @throws InputException if it cannot be started, or is not HotSpot
     */
    public static JavaCommand of(List<String> words) throws InputException {
        // Any other program might ignore -version and really start.
        if (words.isEmpty() || !new File(words.get(0)).getName().matches("javaw?(\\.exe)?")) {
            throw new OptionException("after --, give a command that begins with java; for a script or build tool, add"
                    + " -Xlog:gc*:file=gc.log to its JVM options and use pauselens report");
        }
        return ofVersion(words, answer(words.get(0), List.of()));
    }

    static JavaCommand ofVersion(List<String> words, String answer) throws InputException {
        Matcher version = Pattern.compile("version \"(?:1\\.)?(\\d{1,3})").matcher(answer);
        if (!version.find() || answer.contains("J9") || answer.contains("JRockit")) {
            throw new InputException(words.get(0) + ": not a HotSpot JVM; its -version says: "
                    + answer.strip().replace('\n', ' '));
        }
        JavaCommand command = new JavaCommand(words, Integer.parseInt(version.group(1)));
        for (String word : command.options()) {
            if (command.feature <= 8 && (word.startsWith("-Xloggc:") || word.equals("-XX:+UseGCLogFileRotation"))) {
                throw new OptionException("before JDK 9 a JVM writes only one GC log; leave out " + word
                        + ", or run the program as it is and use pauselens report");
            }
        }
        return command;
    }

    /**
     * {@return all that this JDK prints for these options and <code>-version</code>} The program is not started.
     *
     * @throws InputException if the JDK cannot be started
     */
    public String ask(List<String> options) throws InputException {
        return answer(words.get(0), options);
    }

    private static String answer(String java, List<String> options) throws InputException {
        ProcessBuilder builder = new ProcessBuilder(java).redirectErrorStream(true);
        builder.command().addAll(options);
        builder.command().add("-version");
        // Agents and logs of the program's own are not for this JVM.
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        try (InputStream output = builder.start().getInputStream()) {
            return new String(output.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new InputException(
                    java + ": cannot be started: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    /** {@return its JDK's feature release, such as 17} */
    public int jdkFeature() {
        return feature;
    }

    /** {@return all its words} */
    public List<String> words() {
        return words;
    }

    /** {@return its words between <code>java</code> and the program's jar, module or class} */
    public List<String> options() {
        int end = 1;
        while (end < words.size()
                && words.get(end).matches("(?s)[-@].*")
                && !BEFORE_PROGRAM.contains(words.get(end))
                && !words.get(end).startsWith("--module=")) {
            end += BEFORE_VALUE.contains(words.get(end)) ? 2 : 1;
        }
        return words.subList(1, Math.min(end, words.size()));
    }

    /**
     * {@return its options and those in this process's environment, in the order in which the JVM reads them} It is absent if
     * some are in a file, since a part would pass for all.
     */
    public Optional<List<String>> jvmArguments() {
        List<String> arguments = new ArrayList<>(variable("JAVA_TOOL_OPTIONS"));
        arguments.addAll(feature > 8 ? variable("JDK_JAVA_OPTIONS") : List.of());
        arguments.addAll(options());
        arguments.addAll(variable("_JAVA_OPTIONS"));
        boolean namesFile = arguments.stream().anyMatch(word -> word.matches("(?s)(@|-XX:(Flags|VMOptionsFile)=).*"));
        return namesFile ? Optional.empty() : Optional.of(arguments);
    }

    private static List<String> variable(String name) {
        return Stream.of(System.getenv().getOrDefault(name, "").split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** {@return this command without the options that an action removes, and with those that it adds after the others} */
    public JavaCommand changed(Action action) {
        List<String> changed = new ArrayList<>(words);
        List<String> options = changed.subList(1, 1 + options().size());
        options.removeAll(action.remove());
        // A file of arguments may end with the program, after which nothing is an option.
        boolean endsWithFile = options.size() + 1 == changed.size()
                && !options.isEmpty()
                && options.get(options.size() - 1).startsWith("@");
        options.addAll(options.size() - (endsWithFile ? 1 : 0), action.add());
        return new JavaCommand(changed, feature);
    }

    /** {@return its words, with the options that write a GC log with all the detail that the rules use} */
    public List<String> loggingTo(Path log) {
        List<String> logging = feature > 8
                ? List.of("-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint:file=\"" + log
                        + "\":time,uptime,level,tags:filecount=0")
                : List.of(
                        "-Xloggc:" + log,
                        "-XX:+PrintGCDetails",
                        "-XX:+PrintGCDateStamps",
                        "-XX:+PrintTenuringDistribution",
                        "-XX:+PrintGCApplicationStoppedTime");
        List<String> logged = new ArrayList<>(words);
        // That option ends all logging that comes before it.
        logged.addAll(options().lastIndexOf("-Xlog:disable") + 2, logging);
        return logged;
    }
}
