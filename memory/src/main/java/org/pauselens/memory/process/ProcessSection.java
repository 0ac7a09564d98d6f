package org.pauselens.memory.process;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Section;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.memory.bounded.CoarseSeries;

/** Shows the process's memory over time, part by part and against its limit. */
public final class ProcessSection implements Section {
    private static final int MOMENTS = 5;

    @Override
    public String name() {
        return "process";
    }

    @Override
    public String description() {
        return "the memory of the whole process, from a recording";
    }

    @Override
    public Tally start(Run run) {
        return new ProcessTally(new ProcessHistory());
    }

    private record ProcessTally(ProcessHistory history) implements Tally {
        @Override
        public void onGaugeReading(GaugeReading reading) {
            history.onGaugeReading(reading);
        }

        @Override
        public Optional<SectionContent> conclude(RunSummary summary) {
            List<CoarseSeries.Point> resident =
                    history.series(Gauge.RESIDENT_BYTES).points();
            // Threads are counted every second by every JDK, so they give the moments where there is no resident size.
            List<CoarseSeries.Point> moments =
                    resident.isEmpty() ? history.series(Gauge.THREADS).points() : resident;
            if (moments.isEmpty()) {
                return Optional.empty();
            }
            OptionalLong limitBytes = JvmSettings.of(summary.run()).memoryLimitBytes();
            SectionContent.Builder content = SectionContent.builder("The process's memory");
            limitBytes.ifPresent(bytes -> content.figure("Limit", size(limitBytes)));
            content.figure(
                    "Resident at most",
                    resident.isEmpty()
                            ? SectionValue.of("not recorded; that needs JDK 21, and a ZGC with generations")
                            : size(history.peak(Gauge.RESIDENT_BYTES)));
            history.peak(Gauge.DIRECT_LIMIT_BYTES)
                    .ifPresent(bytes -> content.figure("Cap for direct buffers", size(OptionalLong.of(bytes))));
            history.peak(Gauge.CONTAINER_BYTES)
                    .ifPresent(bytes ->
                            content.figure("Container at most, with cached files", size(OptionalLong.of(bytes))));
            content.table(table(moments, limitBytes, summary.run()));
            if (resident.size() > MOMENTS) {
                SectionSeries.Builder series = SectionSeries.builder("Resident memory", SectionUnit.BYTES);
                resident.forEach(point -> series.add(point.time(), (double) point.value()));
                content.series(series.build());
            }
            return Optional.of(content.build());
        }

        private SectionTable table(List<CoarseSeries.Point> moments, OptionalLong limitBytes, Run run) {
            SectionTable.Builder table = SectionTable.builder(
                    "Its parts over time",
                    "At",
                    "Resident",
                    "Of limit",
                    "Heap",
                    "Direct",
                    "Metaspace",
                    "Stacks",
                    "Code",
                    "Rest",
                    "Threads",
                    "Classes");
            List<CoarseSeries.Point> rest = history.rest(run);
            int rows = Math.min(MOMENTS, moments.size());
            for (int row = 0; row < rows; row++) {
                int index = row * (moments.size() - 1) / Math.max(1, rows - 1);
                Timestamp time = moments.get(index).time();
                OptionalLong residentBytes =
                        history.series(Gauge.RESIDENT_BYTES).valueAt(time.nanos());
                table.row(
                        SectionValue.of(Amounts.moment(time)),
                        size(residentBytes),
                        SectionValue.of(SectionUnit.SHARE, amount(residentBytes) / amount(limitBytes)),
                        size(history.heapAt(time.nanos(), run)),
                        at(Gauge.DIRECT_BYTES, time, SectionUnit.BYTES),
                        at(Gauge.METASPACE_BYTES, time, SectionUnit.BYTES),
                        at(Gauge.STACK_BYTES, time, SectionUnit.BYTES),
                        at(Gauge.CODE_BYTES, time, SectionUnit.BYTES),
                        size(rest.stream()
                                .filter(point -> point.time().equals(time) && point.value() >= 0)
                                .mapToLong(CoarseSeries.Point::value)
                                .findFirst()),
                        at(Gauge.THREADS, time, SectionUnit.NUMBER),
                        at(Gauge.CLASSES, time, SectionUnit.NUMBER));
            }
            return table.build();
        }

        private SectionValue at(Gauge gauge, Timestamp time, SectionUnit unit) {
            return SectionValue.of(unit, amount(history.at(gauge, time.nanos())));
        }
    }

    private static SectionValue size(OptionalLong bytes) {
        return SectionValue.of(SectionUnit.BYTES, amount(bytes));
    }

    /** Not a number if it is absent, and a section shows that as absent. */
    private static double amount(OptionalLong value) {
        return value.isPresent() ? (double) value.getAsLong() : Double.NaN;
    }
}
