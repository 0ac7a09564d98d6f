package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Sorts an input's lines by their writers, and keeps those of the writers that are JVMs. */
final class WriterSplitter implements LineSink {
    private final String inputName;
    private final Map<String, String> aliases;
    private final WriterAliases evidence = new WriterAliases();
    private final LineSorter sorter;
    private final Consumer<InputWarning> warnings;
    private final Map<String, Long> numbers = new HashMap<>();
    private final Set<String> jvms = new LinkedHashSet<>();
    private long bytes;

    /** Takes the names to use in place of those that are known to be of one JVM. */
    WriterSplitter(String inputName, Map<String, String> aliases, LineSorter sorter, Consumer<InputWarning> warnings) {
        this.aliases = aliases;
        this.inputName = inputName;
        this.sorter = sorter;
        this.warnings = warnings;
    }

    @Override
    public void accept(Line line) throws IOException {
        LogFormat format = line.format();
        String writer = aliases.getOrDefault(line.writer(), line.writer());
        evidence.add(line);
        if (format != null && !jvms.contains(writer) && Grammar.recognises(format, line)) {
            jvms.add(writer);
        }
        bytes += line.length();
        if (jvms.size() > LogLimits.RUNS) {
            throw new InputException(
                    inputName + ": more than " + LogLimits.RUNS + " runs, which is the limit; split the file");
        }
        if (bytes > LogLimits.SORTED_BYTES) {
            throw new InputException(inputName + ": its lines have to be put in order, and are more than the "
                    + (LogLimits.SORTED_BYTES >> 30) + " GB for which that can be done; split the file");
        }
        if (jvms.contains(writer) || numbers.size() < LogLimits.RUNS) {
            sorter.add(line, numbers.computeIfAbsent(writer, name -> (long) numbers.size()), 0);
        }
    }

    @Override
    public void warn(InputWarning warning) {
        warnings.accept(warning);
    }

    /** See {@link WriterAliases#find}. */
    Map<String, String> aliases() {
        return evidence.find();
    }

    /** Each JVM's lines, under the words that tell it from the others. */
    Map<String, LineSpool> jvms() throws IOException {
        SortedMap<Long, LineSpool> groups = sorter.groups();
        Set<String> common = new HashSet<>(
                jvms.isEmpty() ? List.of() : wordsOf(jvms.iterator().next()));
        jvms.forEach(writer -> common.retainAll(wordsOf(writer)));
        Map<String, LineSpool> byName = new LinkedHashMap<>();
        for (String writer : jvms) {
            String name = wordsOf(writer).stream()
                    .filter(word -> !common.contains(word))
                    .distinct()
                    .collect(Collectors.joining(" "));
            LineSpool lines = groups.get(numbers.get(writer));
            if (lines != null) {
                byName.put(byName.containsKey(name) ? writer : name, lines);
            }
        }
        return byName;
    }

    static List<String> wordsOf(String writer) {
        return List.of(writer.split(" ", -1));
    }
}
