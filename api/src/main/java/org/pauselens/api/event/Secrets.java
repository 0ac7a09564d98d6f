package org.pauselens.api.event;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps the text in a JVM's arguments out of all outputs, since a command or a path may hold a password. {@link Run}
 * applies it to its flags and arguments, {@link Notice} to its message, and the host to every warning of a source.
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

    private static final Pattern DEBUGGER = Pattern.compile("(-agentlib:jdwp=|-Xrunjdwp:)(.*)", Pattern.DOTALL);
    private static final Pattern DEBUGGER_HOST = Pattern.compile("(?:^|,)address=([^,]*):");
    private static final Pattern REMOTE_JMX =
            Pattern.compile("(-Dcom\\.sun\\.management\\.jmxremote\\.(port|host|authenticate)=)(.*)", Pattern.DOTALL);
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "::1", "[::1]");
    private static final int MOST_ARGUMENTS = 1_000;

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

    /** The arguments that set flags, and those that open a port. All others are left out. */
    static List<String> withheldFrom(List<String> arguments) {
        return arguments.stream()
                .map(Secrets::harmlessPartOf)
                .filter(argument -> !argument.isEmpty())
                .limit(MOST_ARGUMENTS)
                .toList();
    }

    /** Of a port, only whether it is bound to the loopback address and asks for a password is kept. */
    private static String harmlessPartOf(String argument) {
        Matcher debugger = DEBUGGER.matcher(argument);
        if (debugger.matches()) {
            Matcher host = DEBUGGER_HOST.matcher(debugger.group(2));
            return debugger.group(1)
                    + (host.find() ? "address=" + loopbackOrWithheld(host.group(1)) + ":" : "")
                    + WITHHELD;
        }
        Matcher jmx = REMOTE_JMX.matcher(argument);
        if (jmx.matches()) {
            String value = jmx.group(3);
            return jmx.group(1) + (value.equalsIgnoreCase("false") ? "false" : loopbackOrWithheld(value));
        }
        for (Map.Entry<String, String> flag : JvmArguments.flagsSetBy(argument).entrySet()) {
            if (!isHarmless(flag.getKey(), flag.getValue())) {
                return "-XX:" + flag.getKey() + "=" + WITHHELD;
            }
        }
        return JvmArguments.flagsSetBy(argument).isEmpty() ? "" : argument;
    }

    private static String loopbackOrWithheld(String host) {
        return LOOPBACK.contains(host) ? "localhost" : WITHHELD;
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
