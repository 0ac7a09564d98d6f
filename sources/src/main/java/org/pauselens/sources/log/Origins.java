package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.pauselens.sources.text.Line;

/** Names the JVM that wrote a line, where several share a stream: by the wrapper's prefix, or by the process id. */
final class Origins {
    private static final int REMEMBERED_NUMBERS = 4096;

    /** Words of a prefix that change while its writer stays the same: levels, streams and the parts of dates. */
    private static final String CHANGING = " TRACE DEBUG FINE INFO NOTICE STATUS WARN WARNING ERROR SEVERE FATAL"
            + " STDOUT STDERR OUT ERR AM PM MON TUE WED THU FRI SAT SUN JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC ";

    private final Map<Long, String> processes = new HashMap<>();
    private final Landmarks landmarks = new Landmarks();
    private String latestPrefix = "";
    private String latestProcess = "";
    private String latest = "";

    /** The origin of the latest line. */
    String latest() {
        return latest;
    }

    /**
     * The words of a line's prefix that name its writer. Those that change from line to line do not: the time, which
     * lies between the given indexes, counters, and levels.
     */
    String of(Line line, int prefixEnd, int timeFrom, int timeTo) {
        String prefix = prefixEnd == line.start() ? "" : words(line.bytes(), line.start(), prefixEnd, timeFrom, timeTo);
        if (!prefix.equals(latestPrefix)) {
            latestPrefix = prefix;
            latest = prefix;
        }
        return latest;
    }

    private static String words(byte[] bytes, int from, int to, int timeFrom, int timeTo) {
        StringBuilder name = new StringBuilder();
        int wordStart = from;
        for (int i = from; i <= to; i++) {
            if (i == to || PrefixShape.isBlank(bytes[i]) || bytes[i] == '|' || (i >= timeFrom && i < timeTo)) {
                if (i > wordStart) {
                    append(name, new String(bytes, wordStart, i - wordStart, UTF_8));
                }
                wordStart = i + 1;
            }
        }
        return name.toString();
    }

    private static void append(StringBuilder name, String word) {
        int from = 0;
        // A single letter is a unit, a level, a part of a timestamp or the end of a colour code.
        while (from + 1 < word.length()
                && !(Character.isLetter(word.charAt(from)) && Character.isLetter(word.charAt(from + 1)))) {
            from++;
        }
        int to = word.length();
        while (to > from && !Character.isLetter(word.charAt(to - 1))) {
            to--;
        }
        if (to - from > 1 && !CHANGING.contains(" " + word.substring(from, to).toUpperCase(Locale.ROOT) + " ")) {
            name.append(name.isEmpty() ? "" : " ").append(word, 0, word.length() - (word.endsWith(":") ? 1 : 0));
        }
    }

    /**
     * The origin of a line that may have a process id. Of two numeric decorators the first is one. One alone may be a
     * thread id, so it names a new JVM only on a line with which JVMs begin.
     */
    String withProcess(String origin, Line line, LineStart start) {
        if (start.numbers() == 0) {
            return origin;
        }
        String process = processes.get(start.firstNumber());
        if (process == null) {
            boolean isNew = start.numbers() > 1 || landmarks.opensJvm(line);
            process = isNew ? "process " + start.firstNumber() : latestProcess;
            if (processes.size() == REMEMBERED_NUMBERS) {
                processes.clear();
            }
            processes.put(start.firstNumber(), process);
            latestProcess = process;
        }
        latest = latestPrefix.isEmpty() ? process : (latestPrefix + " " + process).strip();
        return latest;
    }
}
