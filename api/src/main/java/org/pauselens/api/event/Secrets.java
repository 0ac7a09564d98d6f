package org.pauselens.api.event;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps the text in a JVM's arguments out of all outputs, since a command or a path may hold a password. {@link Run}
 * applies it to its flags, {@link Notice} to its message, and the host to every warning of a source.
 *
 * @since 1.1
 */
public final class Secrets {
    /** What stands in place of a value. */
    public static final String WITHHELD = "(withheld)";

    private static final Pattern FLAG_NAME = Pattern.compile("[\\w.:-]+");
    private static final Pattern NUMBER =
            Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?[kKmMgGtT]?|0[xX]\\p{XDigit}+");
    private static final Pattern TAKES_TEXT = Pattern.compile("On\\w*Error|\\w*(Path|File)");
    private static final Pattern CHOICE = Pattern.compile("[a-z-]+");

    /** A JVM refuses to start unless each of these is one of a few fixed words. */
    private static final Set<String> TAKES_CHOICE = Set.of(
            "AOTMode",
            "CompilationMode",
            "MetaspaceReclaimPolicy",
            "NativeMemoryTracking",
            "ShenandoahGCHeuristics",
            "ShenandoahGCMode");

    /** An argument up to its value, or the words with which a JVM repeats a value as it acts on it. */
    private static final Pattern BEFORE_VALUE = Pattern.compile("-XX:(?<flag>\\w+)="
            + "|(?<![\\w/.-])-(D[\\w.-]+=|(javaagent|agentlib|agentpath):)"
            + "|Dumping heap to |Executing (?=/bin/sh|cmd /C|\")|file for heap at location ");

    private Secrets() {}

    /**
     * {@return a message up to the first value of an argument that may be secret} The rest is cut, because a value can
     * hold spaces and nothing marks its end.
     */
    public static String withheldFrom(String message) {
        Matcher argument = BEFORE_VALUE.matcher(message);
        while (argument.find()) {
            String flag = argument.group("flag");
            if (flag == null || !isHarmless(flag, wordAt(message, argument.end()))) {
                return message.substring(0, argument.end()) + WITHHELD;
            }
        }
        return message;
    }

    /** A copy in which only switches, numbers and fixed choices have their values. */
    static Map<String, String> withheldFrom(Map<String, String> flags) {
        Map<String, String> harmless = new LinkedHashMap<>();
        flags.forEach((name, value) -> {
            // Any other name is a piece of some value that was split in the wrong place.
            if (FLAG_NAME.matcher(name).matches()) {
                harmless.put(name, isHarmless(name, value) ? value : WITHHELD);
            }
        });
        return harmless;
    }

    private static boolean isHarmless(String flag, String value) {
        if (value.equals("true") || value.equals("false")) {
            return true;
        }
        return TAKES_CHOICE.contains(flag)
                ? CHOICE.matcher(value).matches()
                : NUMBER.matcher(value).matches() && !TAKES_TEXT.matcher(flag).matches();
    }

    private static String wordAt(String text, int start) {
        int space = text.indexOf(' ', start);
        return text.substring(start, space < 0 ? text.length() : space);
    }
}
