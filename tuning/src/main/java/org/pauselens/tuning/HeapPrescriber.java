package org.pauselens.tuning;

import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.forecast.Forecaster;
import org.pauselens.tuning.forecast.HeapLayout;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.FloorTrend;
import org.pauselens.tuning.liveset.HeapLimit;
import org.pauselens.tuning.liveset.LiveBytes;
import org.pauselens.tuning.prescription.PrescriptionWriter;
import org.pauselens.tuning.prescription.ProcessMemory;
import org.pauselens.tuning.rules.LiveSetGrowthRule;
import org.pauselens.tuning.work.RunRecord;

/** Measures the live set, forecasts other heaps by replaying the run, and joins the findings' actions. */
public final class HeapPrescriber implements Prescriber {
    private static final LiveBytes UNKNOWN = LiveBytes.atMost(0);

    @Override
    public String name() {
        return "sizing";
    }

    @Override
    public String description() {
        return "the live set, forecasts for other heap sizes, and the arguments to change";
    }

    @Override
    public Study start(Run run) {
        return new HeapStudy(RunRecord.of(run));
    }

    private record HeapStudy(RunRecord record) implements Study {
        @Override
        public void onEvent(Event event) {
            record.onEvent(event);
        }

        @Override
        public void onUpdate(Run run) {
            record.onUpdate(run);
        }

        @Override
        public Optional<LiveSet> liveSet(RunSummary summary) {
            return record.meter().read().map(live -> {
                long largerBytes = HeapSizes.larger(summary.run(), live, forecaster(summary));
                return live.isUpperBound()
                        ? LiveSet.atMost(live.peak(), largerBytes)
                        : LiveSet.measured(live.peak(), live.most(), largerBytes);
            });
        }

        @Override
        public Optional<Prescription> prescribe(RunSummary summary) {
            Forecaster forecaster = forecaster(summary);
            Optional<String> leakRemark = leaks(summary)
                    ? Optional.of(leakTrend(summary)
                            .map(trend -> trend.timeBought(HeapLimit.bytes(summary)))
                            .orElse("More heap only buys time."))
                    : Optional.empty();
            return PrescriptionWriter.write(
                    summary,
                    forecaster.layout(),
                    layout -> forecast(summary, forecaster, layout),
                    ProcessMemory.of(record),
                    leakRemark);
        }

        @Override
        public Optional<Forecast> forecast(RunSummary summary, long heapBytes) {
            Forecaster forecaster = forecaster(summary);
            return Optional.of(forecast(summary, forecaster, forecaster.layout().withHeap(heapBytes)));
        }

        private Forecast forecast(RunSummary summary, Forecaster forecaster, HeapLayout layout) {
            if (!leaks(summary)) {
                return forecaster.forecast(layout);
            }
            String end = leakTrend(summary)
                    .filter(trend -> layout.heapBytes() > trend.last().bytes())
                    .map(trend -> " This one would be full about "
                            + Amounts.duration(trend.nanosToGrow(
                                    layout.heapBytes() - trend.last().bytes())) + " after the run's last floor.")
                    .orElse("");
            return Forecast.of(
                    OptionalLong.of(layout.heapBytes()),
                    "No forecast: the live set keeps growing, so a heap of any size only buys time." + end);
        }

        private Forecaster forecaster(RunSummary summary) {
            return new Forecaster(record, summary, record.meter().read().orElse(UNKNOWN));
        }

        private static boolean leaks(RunSummary summary) {
            return summary.findings().stream()
                    .anyMatch(finding ->
                            finding.rule().equals(LiveSetGrowthRule.NAME) && finding.severity() != Severity.NOTE);
        }

        private Optional<FloorTrend> leakTrend(RunSummary summary) {
            Threshold warmUp = LiveSetGrowthRule.WARM_UP;
            String share = summary.thresholds()
                    .getOrDefault(LiveSetGrowthRule.NAME + "." + warmUp.key(), warmUp.defaultText());
            return record.floors()
                    .trendAfter(warmUp.quantity().parse(share), summary)
                    .filter(trend -> trend.bytesPerNano() > 0);
        }
    }
}
