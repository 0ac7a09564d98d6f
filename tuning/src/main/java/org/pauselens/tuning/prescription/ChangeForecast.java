package org.pauselens.tuning.prescription;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.tuning.forecast.HeapLayout;
import org.pauselens.tuning.liveset.CollectorFamily;

/** Forecasts a change of arguments, as far as it consists of sizes. */
final class ChangeForecast {
    private static final Pattern SIZES =
            Pattern.compile("(Max|Initial|Min|SoftMax)HeapSize|MaxRAM(Percentage|Fraction)|(Max)?NewSize|NewRatio");
    private static final Pattern WITHOUT_EFFECT = Pattern.compile("Unlock.*|.*OnOutOfMemoryError|HeapDumpPath|-Xlog.*");

    private ChangeForecast() {}

    static Forecast of(
            ArgumentEdits changes,
            long heapBytes,
            List<Finding> treated,
            Run run,
            Function<HeapLayout, Forecast> forecaster,
            HeapLayout present) {
        OptionalLong resultingBytes = heapBytes == 0
                        || (heapBytes == present.heapBytes()
                                && run.maxHeapBytes().isEmpty()
                                && !JvmSettings.of(run).isChosen("MaxHeapSize"))
                ? OptionalLong.empty()
                : OptionalLong.of(heapBytes);
        List<String> others = changes.touched().stream()
                .filter(flag -> !SIZES.matcher(flag).matches()
                        && !WITHOUT_EFFECT.matcher(flag).matches())
                .toList();
        HeapLayout layout = layoutAfter(changes, present.withHeap(heapBytes), CollectorFamily.of(run));
        if (ActionJoiner.newCollector(changes).isPresent()) {
            return Forecast.of(
                    resultingBytes,
                    "No forecast: one collector's log does not show what another would do." + stake(treated));
        }
        if (layout.isSameAs(present) || changes.touches("G1HeapRegionSize")) {
            return Forecast.of(
                    resultingBytes,
                    changes.touched().stream().allMatch(WITHOUT_EFFECT.asMatchPredicate())
                            ? "The change leaves the collector's work as it is."
                            : "No forecast: the log does not show what this change would do." + stake(treated));
        }
        Forecast sized = forecaster.apply(layout);
        String leftOut = others.isEmpty() || sized.collections().isEmpty()
                ? ""
                : " It counts the new sizes alone, not " + String.join(" or ", others) + ".";
        Forecast forecast = Forecast.of(resultingBytes, (sized.remark() + leftOut).strip());
        forecast = sized.collections().map(forecast::withCollections).orElse(forecast);
        forecast = sized.fullCollections().map(forecast::withFullCollections).orElse(forecast);
        return sized.totalPauseNanos().map(forecast::withTotalPauseNanos).orElse(forecast);
    }

    private static HeapLayout layoutAfter(ArgumentEdits changes, HeapLayout resized, CollectorFamily family) {
        HeapLayout layout =
                changes.number("InitialHeapSize").orElse(-1) >= resized.heapBytes() ? resized.startingFull() : resized;
        if (!changes.touches(ArgumentEdits.YOUNG_SIZES)) {
            return layout;
        }
        return changes.number("NewRatio").isPresent()
                ? layout.withNewRatio(changes.number("NewRatio").getAsLong())
                : layout.withFreeYoung(family)
                        .withYoung(changes.number("MaxNewSize")
                                .orElse(changes.number("NewSize").orElse(0)));
    }

    /** The findings' times overlap, so only the greatest is named. */
    private static String stake(List<Finding> treated) {
        long nanos = treated.stream()
                .mapToLong(finding -> finding.atStakeNanos().orElse(0))
                .max()
                .orElse(0);
        return nanos == 0 ? "" : " The costliest of its findings has " + Amounts.duration(nanos) + " at stake.";
    }
}
