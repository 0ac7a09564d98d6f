package org.pauselens.tuning.command;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.JavaCommand;

/** Writes a command so that a shell reads it back, less what may be secret. */
final class ShellText {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private ShellText() {}

    static String of(Action change) {
        String added = String.join(" ", change.add());
        return (added + (change.remove().isEmpty() ? "" : " without " + String.join(" ", change.remove()))).strip();
    }

    /** Any of the program's own arguments may be a password, so three dots stand for them. */
    static String of(JavaCommand command) {
        List<String> words = command.words();
        int program = Math.min(words.size() - 1, command.options().size() + 1);
        int end = Math.min(words.size(), program + (words.get(program).matches("-jar|-m|--module") ? 2 : 1));
        return words.subList(0, end).stream()
                .map(Secrets::withheldFrom)
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "", end < words.size() ? " ..." : ""));
    }
}
