package org.pauselens.sources.log.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Finds the writers that are one JVM, because their names differ only in something else, such as the server that stored
 * a line. The lines' own starts and ids show that.
 */
final class WriterAliases {
    private static final int MOST_BLOCKS_OF_IDS = 50_000;

    /** How many JVMs with the nearest starts are tried, which keeps the work linear. */
    private static final int CANDIDATES = 64;

    private final PlaceReader places = new PlaceReader();
    private final Landmarks landmarks = new Landmarks();

    /** Each writer's traces: one for each time that its JVM started. */
    private final Map<String, List<JvmTrace>> traces = new LinkedHashMap<>();

    private final Set<String> withBanner = new HashSet<>();
    private int traceCount;
    private int blocksOfIds;

    void add(Line line) {
        if (traces.size() == LogLimits.RUNS) {
            return;
        }
        List<JvmTrace> ofWriter = traces.computeIfAbsent(line.writer(), writer -> new ArrayList<>());
        LogFormat format = line.format();
        LinePlace place = places.read(line);
        long id = place == null ? -1 : place.stamp().gcId();
        if (format != null && id < 0 && landmarks.isBanner(line, format)) {
            withBanner.add(line.writer());
        }
        JvmTrace trace =
                place == null || (format == LogFormat.UNIFIED && id < 0) ? null : traceOf(line, place, ofWriter);
        if (place != null && trace != null) {
            trace.lines++;
            if (id >= 0 && blocksOfIds < MOST_BLOCKS_OF_IDS) {
                RankedLine ranked = RankedLine.of(line);
                blocksOfIds += trace.addId(id, ranked != null && ranked.comesOncePerId()) ? 1 : 0;
            }
        }
    }

    private @Nullable JvmTrace traceOf(Line line, LinePlace place, List<JvmTrace> ofWriter) {
        long dateNanos = JvmStarts.dateNanos(line, place);
        long startNanos = dateNanos < 0 ? 0 : dateNanos - place.position();
        boolean isExact = place.startNanos().isPresent();
        for (JvmTrace trace : ofWriter) {
            if (trace.startsNear(startNanos, isExact ? ExactStarts.ROUNDING_NANOS : JvmStarts.WRAPPER_SLIP_NANOS)) {
                return trace;
            }
        }
        if (ofWriter.size() == CANDIDATES || ++traceCount > LogLimits.RUNS) {
            return null;
        }
        ofWriter.add(new JvmTrace(line.writer(), startNanos, isExact));
        return ofWriter.get(ofWriter.size() - 1);
    }

    /** Once all lines have been added: for each writer that is one JVM with others, a name that they all share. */
    Map<String, String> find() {
        List<JvmTrace> jvms = joinTraces();
        long lines = jvms.stream().mapToLong(jvm -> jvm.lines).sum();
        jvms.removeIf(jvm -> jvm.writers.size() == 1);
        // In a fleet two JVMs may start in one millisecond, but most do not.
        boolean startsSuffice = 2 * jvms.stream().mapToLong(jvm -> jvm.lines).sum() > lines;
        jvms.removeIf(jvm -> !jvm.hasIdsInARow() && !(jvm.isExact && startsSuffice));

        Map<String, String> aliases = new HashMap<>();
        for (JvmTrace jvm : jvms) {
            // A name that outlasts a restart joins the names of both runs.
            String alias = jvm.writers.stream()
                    .filter(aliases::containsKey)
                    .findFirst()
                    .map(aliases::get)
                    .orElseGet(() -> nameOf(jvm, aliases));
            jvm.writers.forEach(writer -> aliases.put(writer, alias));
        }
        List<String> names =
                aliases.values().stream().distinct().limit(CANDIDATES).toList();
        traces.forEach((writer, ofWriter) -> {
            if (ofWriter.isEmpty()) { // It has only lines such as a header's, so its name has to show whose they are.
                names.stream()
                        .filter(name -> name.isEmpty()
                                || WriterSplitter.wordsOf(writer).containsAll(WriterSplitter.wordsOf(name)))
                        .findFirst()
                        .ifPresent(name -> aliases.put(writer, name));
            }
        });
        return aliases;
    }

    private List<JvmTrace> joinTraces() {
        List<JvmTrace> jvms = new ArrayList<>();
        for (JvmTrace trace : traces.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(each -> each.startNanos))
                .toList()) {
            jvms.subList(Math.max(0, jvms.size() - CANDIDATES), jvms.size()).stream()
                    .filter(jvm -> jvm.complements(trace) && (trace.hasIds() || !(hasBanner(jvm) && hasBanner(trace))))
                    .findFirst()
                    .ifPresentOrElse(jvm -> jvm.absorb(trace), () -> jvms.add(trace));
        }
        return jvms;
    }

    private boolean hasBanner(JvmTrace trace) {
        return !Collections.disjoint(trace.writers, withBanner);
    }

    /** The words that all its writers have, unless those are another's name. */
    private String nameOf(JvmTrace jvm, Map<String, String> aliases) {
        String first = jvm.writers.iterator().next();
        List<String> words = new ArrayList<>(WriterSplitter.wordsOf(first));
        jvm.writers.forEach(writer -> words.retainAll(WriterSplitter.wordsOf(writer)));
        String name = String.join(" ", words);
        return aliases.containsValue(name)
                        || (!jvm.writers.contains(name)
                                && !traces.getOrDefault(name, List.of()).isEmpty())
                ? first
                : name;
    }
}
