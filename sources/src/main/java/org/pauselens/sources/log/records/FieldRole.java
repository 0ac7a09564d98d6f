package org.pauselens.sources.log.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.pauselens.sources.text.ByteCursor;

/** What a field beside the message is good for, by the last words of its name. */
enum FieldRole {
    /** When the line was received. */
    TIME,
    /** Part of the name of whoever wrote the line. */
    WRITER,
    /** It holds tags such as {@code pod_name:shop-1}, each of which is a field. */
    TAGS,
    /** It has no name, so its value has to show what it is. */
    UNNAMED,
    NONE;

    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])");
    private static final Set<String> TIMES =
            Set.of("time", "timestamp", "ts", "date", "datetime", "nano", "ns", "generated");

    /** When a store dealt with a record, and on which of its machines, says nothing about the JVM. */
    private static final Pattern OF_THE_STORE =
            Pattern.compile("ingest|receive|observed|index|monotonic|splunk|forwarder");

    private static final Set<String> WRITERS = Set.of(
            "app",
            "application",
            "container",
            "dyno",
            "file",
            "filename",
            "host",
            "hostname",
            "instance",
            "job",
            "jvm",
            "logstream",
            "machine",
            "namespace",
            "node",
            "pid",
            "pod",
            "podname",
            "replica",
            "server",
            "service",
            "source",
            "stream",
            "task",
            "unit");
    private static final Set<String> AFTER_A_WRITER = Set.of("name", "id", "uid", "path");

    static FieldRole of(String name) {
        List<String> words = new ArrayList<>();
        for (String word : WORD_BREAK.split(name, -1)) {
            // These two end the name of a column that can be sorted, and of a typed value in OpenTelemetry.
            if (!word.isEmpty()
                    && !word.equals("keyword")
                    && !word.equalsIgnoreCase("value")
                    && !word.equals("string")) {
                words.add(word.toLowerCase(Locale.ROOT));
            }
        }
        if (words.isEmpty() || name.chars().allMatch(ByteCursor::isDigit)) {
            return UNNAMED;
        }
        String last = words.get(words.size() - 1);
        if (last.endsWith("tags")) {
            return TAGS;
        }
        if (OF_THE_STORE.matcher(String.join("", words)).find()) {
            return NONE;
        }
        if (TIMES.contains(last)) {
            return TIME;
        }
        String noun = AFTER_A_WRITER.contains(last) && words.size() > 1 ? words.get(words.size() - 2) : last;
        return WRITERS.contains(noun) ? WRITER : NONE;
    }
}
