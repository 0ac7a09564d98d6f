package org.pauselens.launcher.cli.commands.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Finding;

/** An {@link Explanation} for programs. Times are milliseconds, and what the input does not hold is empty. */
final class ExplanationData {
    private static final double NANOS_PER_MILLI = 1e6;

    private ExplanationData() {}

    static Map<String, Object> of(List<Explanation> all, List<String> reasons, boolean inGap) {
        Explanation found = all.get(0);
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("run", found.run().run().name());
        data.put("pause", pause(found.pause()));
        data.put("distanceMs", millis(found.distanceNanos()));
        data.put("inGap", inGap);
        data.put("reasons", reasons);
        data.put("figures", figures(Optional.of(found.pause().durationNanos()), found::figure));
        data.put("normal", figures(found.normalNanos(), found::normal));
        data.put(
                "phases",
                found.phases().stream()
                        .map(part -> phase(part, found.typical().isPresent()))
                        .toList());
        data.put(
                "before",
                found.near().before().stream().map(ExplanationData::pause).toList());
        data.put(
                "after",
                found.near().after().stream().map(ExplanationData::pause).toList());
        data.put("findings", found.findings().stream().map(Finding::rule).toList());
        data.put(
                "otherRuns", all.stream().skip(1).map(ExplanationData::otherRun).toList());
        return data;
    }

    private static Map<String, Object> pause(Pause pause) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("id", pause.id().stream().boxed().findFirst());
        data.put("kind", pause.kind());
        data.put("cause", pause.cause());
        data.put("marks", List.copyOf(pause.marks()));
        data.put("start", pause.start());
        data.put("durationMs", millis(pause.durationNanos()));
        return data;
    }

    private static Map<String, Object> otherRun(Explanation other) {
        return new TreeMap<>(Map.of("run", other.run().run().name(), "pause", pause(other.pause())));
    }

    private static Map<String, Object> figures(Optional<Long> nanos, Function<PauseFigure, Optional<Double>> amounts) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("durationMs", nanos.map(ExplanationData::millis));
        for (PauseFigure figure : PauseFigure.values()) {
            Optional<Double> amount = amounts.apply(figure);
            data.put(
                    figure.key,
                    switch (figure.unit) {
                        case DURATION -> amount.map(each -> each / NANOS_PER_MILLI);
                        case BYTES -> amount.map(Math::round);
                        default -> amount;
                    });
        }
        return data;
    }

    private static Map<String, Object> phase(Contribution part, boolean hasNormal) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("path", part.path());
        data.put("unexplained", part.unexplained());
        data.put("ms", millis(part.comparedNanos()));
        data.put("normalMs", Optional.of(millis(part.baseNanos())).filter(unused -> hasNormal));
        return data;
    }

    private static double millis(long nanos) {
        return nanos / NANOS_PER_MILLI;
    }
}
