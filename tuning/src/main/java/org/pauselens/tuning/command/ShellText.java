package org.pauselens.tuning.command;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.JavaCommand;

/** Writes a command so that a shell reads it back, less what may be secret. */
final class ShellText {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)-[\\w.-]*(pass|secret|token|credential|key)[\\w.-]*");
    private static final Pattern BEFORE_SECRET =
            Pattern.compile("(?i)(pass|secret|token|credential|key)[\\w.-]*=|://(?=[^/]*@)");

    private ShellText() {}

    static String of(Action change) {
        String added = String.join(" ", change.add());
        return (added + (change.remove().isEmpty() ? "" : " without " + String.join(" ", change.remove()))).strip();
    }

    /** The program's own arguments are shown, but not one that follows a word such as "password" or holds a login. */
    static String of(JavaCommand command) {
        List<String> words = command.words();
        int firstOfProgram = command.options().size() + 1;
        List<String> shown = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = Secrets.withheldFrom(words.get(at));
            Matcher secret = BEFORE_SECRET.matcher(word);
            if (at > firstOfProgram && SECRET_NAME.matcher(words.get(at - 1)).matches()) {
                word = Secrets.WITHHELD;
            } else if (secret.find()) {
                word = word.substring(0, secret.end()) + Secrets.WITHHELD;
            }
            shown.add(PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'");
        }
        return String.join(" ", shown);
    }
}
