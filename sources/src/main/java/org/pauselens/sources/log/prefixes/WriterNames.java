package org.pauselens.sources.log.prefixes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LineStart;
import org.pauselens.sources.log.syntax.WriterWords;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Names the JVM that wrote a line, where several share a stream: by the wrapper's prefix, or by the process id. */
final class WriterNames {
    private static final int REMEMBERED_NUMBERS = 4096;

    private final Map<Long, String> processes = new HashMap<>();
    private final Landmarks landmarks = new Landmarks();
    private String latestProcess = "";

    /** The words of a line's prefix that may name its writer. The time, which lies between two indexes, does not. */
    static String inPrefix(Line line, int prefixEnd, int timeFrom, int timeTo) {
        byte[] bytes = line.bytes();
        String name = "";
        int wordStart = line.start();
        for (int i = wordStart; i <= prefixEnd; i++) {
            if (i == prefixEnd || endsWord(bytes[i]) || (i >= timeFrom && i < timeTo)) {
                String word = i > wordStart ? new String(bytes, wordStart, i - wordStart, UTF_8) : "";
                name = WriterWords.isName(word) ? WriterWords.join(name, word) : name;
                wordStart = i + 1;
            }
        }
        return name;
    }

    private static boolean endsWord(byte character) {
        return PrefixShape.isBlank(character) || character == '|' || character == ':';
    }

    /**
     * The process that a line's decorators name. Of two numbers the first is its id. One alone may be a thread's, so it
     * names a new JVM only on a line with which JVMs begin.
     */
    String process(Line line, LineStart start) {
        if (start.numbers() == 0) {
            return "";
        }
        String process = processes.get(start.firstNumber());
        if (process == null) {
            boolean isNew = start.numbers() > 1 || landmarks.opensJvm(line, LogFormat.UNIFIED);
            process = isNew ? "process-" + start.firstNumber() : latestProcess;
            if (processes.size() == REMEMBERED_NUMBERS) {
                processes.clear();
            }
            processes.put(start.firstNumber(), process);
            latestProcess = process;
        }
        return process;
    }
}
