package org.pauselens.launcher.cli.commands.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the JVM's own arguments in a {@code java} command and its environment. */
final class ProgramArguments {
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

    private ProgramArguments() {}

    /** In the order in which the JVM reads them. Nothing if some are in a file, since a part would pass for all. */
    static Optional<List<String>> of(List<String> command, Map<String, String> environment, boolean readsJdkOptions) {
        List<String> arguments = new ArrayList<>(words(environment, "JAVA_TOOL_OPTIONS"));
        if (readsJdkOptions) {
            arguments.addAll(words(environment, "JDK_JAVA_OPTIONS"));
        }
        for (int at = 1; at < command.size(); at += BEFORE_VALUE.contains(command.get(at)) ? 2 : 1) {
            String word = command.get(at);
            if (BEFORE_PROGRAM.contains(word) || word.startsWith("--module=") || !word.matches("(?s)[-@].*")) {
                break;
            }
            arguments.add(word);
        }
        arguments.addAll(words(environment, "_JAVA_OPTIONS"));
        boolean namesFile = arguments.stream().anyMatch(word -> word.matches("(?s)(@|-XX:(Flags|VMOptionsFile)=).*"));
        return namesFile ? Optional.empty() : Optional.of(arguments);
    }

    private static List<String> words(Map<String, String> environment, String variable) {
        return List.of(environment.getOrDefault(variable, "").strip().split("\\s+"));
    }
}
