package com.example.bursts;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Section;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** Shows the pauses that come hard on the one before. {@code --set bursts:within=20ms} says how hard. */
public final class BurstsSection implements Section {
    private final double withinNanos;

    /** Made by the service loader. */
    public BurstsSection() {
        this(Quantity.DURATION.parse("100ms"));
    }

    private BurstsSection(double withinNanos) {
        this.withinNanos = withinNanos;
    }

    @Override
    public String name() {
        return "bursts";
    }

    @Override
    public String description() {
        return "pauses that begin soon after the one before; within=DURATION";
    }

    @Override
    public Section withSettings(Options settings) {
        return new BurstsSection(
                Quantity.DURATION.parse(settings.allowOnly("within").require("within")));
    }

    @Override
    public Tally start(Run run) {
        return new Bursts();
    }

    private final class Bursts implements Tally {
        private static final int CAUSES = 20;

        private final SectionSeries.Builder quiet =
                SectionSeries.builder("Time since the pause before", SectionUnit.DURATION);
        private final Map<String, Long> byCause = new TreeMap<>();
        private Optional<Timestamp> lastEnd = Optional.empty();
        private long intervals;

        @Override
        public void onPause(Pause pause) {
            if (pause.start().isPresent() && lastEnd.isPresent()) {
                long quietNanos =
                        Math.max(0, pause.start().get().nanos() - lastEnd.get().nanos());
                quiet.add(pause.start().get(), (double) quietNanos);
                intervals++;
                String cause = pause.cause().orElse("not logged");
                if (quietNanos < withinNanos) {
                    byCause.merge(
                            byCause.size() < CAUSES || byCause.containsKey(cause) ? cause : "others", 1L, Long::sum);
                }
            }
            lastEnd = pause.start().map(start -> start.plusNanos(pause.durationNanos()));
        }

        @Override
        public void onGap(Gap gap) {
            lastEnd = Optional.empty();
        }

        @Override
        public Optional<SectionContent> conclude(RunSummary summary) {
            if (intervals == 0) {
                return Optional.empty();
            }
            SectionTable.Builder causes = SectionTable.builder("Their causes", "Cause", "Pauses");
            byCause.forEach((cause, count) ->
                    causes.row(SectionValue.of(cause), SectionValue.of(SectionUnit.NUMBER, (double) count)));
            double inBursts = (double)
                    byCause.values().stream().mapToLong(Long::longValue).sum();
            return Optional.of(SectionContent.builder("Bursts of pauses")
                    .figure("Within", SectionValue.of(SectionUnit.DURATION, withinNanos))
                    .figure("Pauses so soon after another", SectionValue.of(SectionUnit.SHARE, inBursts / intervals))
                    .table(causes.build())
                    .series(quiet.build())
                    .build());
        }
    }
}
