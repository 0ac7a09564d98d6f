package org.pauselens.api.event;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes a JVM's arguments, such as {@code -Xmx2g} and {@code -XX:+UseG1GC}.
 *
 * @since 1.1
 */
public final class JvmArguments {
    private static final Pattern FLAG = Pattern.compile("-XX:(?:([+-])(\\w+)|(\\w+)=(.*))", Pattern.DOTALL);
    private static final Pattern SIZE_OPTION =
            Pattern.compile("-X(m[xsno]|ss|m[no][sx]|softmx|gcthreads|gcmaxthreads|concurrentbackground)(\\d.*)");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,18})([kKmMgGtT]?)");
    private static final String UNITS = "kmgt";

    private JvmArguments() {}

    /**
     * {@return the flags that an argument sets, with their values; none if it is no flag} A size is in bytes, and a switch is
     * "true" or "false": {@code -Xmn1k} sets both {@code NewSize} and {@code MaxNewSize} to 1024. An option of OpenJ9's without
     * a like flag in HotSpot goes by its own name: {@code -Xgcthreads4} sets {@code Xgcthreads}.
     */
    public static Map<String, String> flagsSetBy(String argument) {
        Matcher flag = FLAG.matcher(argument);
        if (flag.matches()) {
            return flag.group(1) == null
                    ? Map.of(flag.group(3), withoutUnit(flag.group(4)))
                    : Map.of(flag.group(2), String.valueOf(flag.group(1).equals("+")));
        }
        Matcher option = SIZE_OPTION.matcher(argument);
        if (option.matches() && number(option.group(2)).isPresent()) {
            long bytes = number(option.group(2)).getAsLong();
            String value = Long.toString(bytes);
            return switch (option.group(1)) {
                case "mx" -> Map.of("MaxHeapSize", value);
                case "ms" -> Map.of("InitialHeapSize", value);
                case "mn" -> Map.of("NewSize", value, "MaxNewSize", value);
                case "ss" -> Map.of("ThreadStackSize", Long.toString(bytes / 1024));
                case "mo" -> Map.of("Xmos", value, "Xmox", value);
                case "mns" -> Map.of("NewSize", value);
                case "mnx" -> Map.of("MaxNewSize", value);
                default -> Map.of("X" + option.group(1), value);
            };
        }
        return switch (argument) {
            case "-Xverify:none", "-noverify" -> Map.of("BytecodeVerificationRemote", "false");
            case "-Xnoclassgc" -> Map.of("ClassUnloading", "false");
            case "-Xdisableexplicitgc" -> Map.of("DisableExplicitGC", "true");
            case "-Xgc:bufferedLogging" -> Map.of("Xgc:bufferedLogging", "true");
            case "-Xint" -> Map.of("UseCompiler", "false");
            case "-Xcomp" -> Map.of("UseInterpreter", "false");
            default -> Map.of();
        };
    }

    private static String withoutUnit(String value) {
        OptionalLong number = number(value);
        return number.isPresent() ? Long.toString(number.getAsLong()) : value;
    }

    /** {@return a flag's value as a whole number, if it is one} It may end in k, m, g or t for a power of 1,024. */
    public static OptionalLong number(String value) {
        Matcher parts = NUMBER.matcher(value);
        if (!parts.matches()) {
            return OptionalLong.empty();
        }
        long digits = Long.parseLong(parts.group(1));
        String unit = parts.group(2).toLowerCase(Locale.ROOT);
        int shift = unit.isEmpty() ? 0 : 10 * (UNITS.indexOf(unit) + 1);
        return digits > Long.MAX_VALUE >> shift ? OptionalLong.empty() : OptionalLong.of(digits << shift);
    }

    /** {@return a size as a JVM takes it, in the largest unit that divides it, such as <code>2800m</code>} */
    public static String size(long bytes) {
        int power = bytes == 0 ? 0 : Math.min(3, Long.numberOfTrailingZeros(bytes) / 10);
        return (bytes >> (10 * power)) + (power == 0 ? "" : UNITS.substring(power - 1, power));
    }
}
