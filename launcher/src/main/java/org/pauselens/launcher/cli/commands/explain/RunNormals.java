package org.pauselens.launcher.cli.commands.explain;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pauselens.api.event.Pause;

/** The median of each {@link PauseFigure} by kind of pause, from up to 1,024 pauses spread evenly over the run. */
final class RunNormals {
    private static final int MOST_KINDS = 32;
    private static final int MOST_SAMPLES = 1_024;

    private final Map<String, KindSample> byKind = new HashMap<>();

    void add(Pause pause, Optional<Pause> previous) {
        if (byKind.size() < MOST_KINDS || byKind.containsKey(pause.kind())) {
            byKind.computeIfAbsent(pause.kind(), unused -> new KindSample()).add(pause, previous);
        }
    }

    /** Absent for the only pause of its kind. */
    Optional<Double> median(String kind, PauseFigure figure) {
        KindSample sample = byKind.get(kind);
        if (sample == null || sample.seen < 2) {
            return Optional.empty();
        }
        List<Double> sorted = sample.kept.stream()
                .map(figures -> figures.get(figure))
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        // A figure that few pauses have, as busy cores do among short ones, is not that of a normal pause.
        return 2 * sorted.size() < sample.kept.size()
                ? Optional.empty()
                : Optional.of(sorted.get((sorted.size() - 1) / 2));
    }

    private static final class KindSample {
        private List<Map<PauseFigure, Double>> kept = new ArrayList<>();
        private long seen;
        private long stride = 1;

        void add(Pause pause, Optional<Pause> previous) {
            if (seen++ % stride != 0) {
                return;
            }
            Map<PauseFigure, Double> figures = new EnumMap<>(PauseFigure.class);
            for (PauseFigure figure : PauseFigure.values()) {
                figure.of(pause, previous).ifPresent(amount -> figures.put(figure, amount));
            }
            kept.add(figures);
            if (kept.size() == MOST_SAMPLES) {
                kept = new ArrayList<>(IntStream.range(0, MOST_SAMPLES / 2)
                        .mapToObj(i -> kept.get(2 * i))
                        .toList());
                stride *= 2;
            }
        }
    }
}
