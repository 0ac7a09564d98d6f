package org.pauselens.summary.history;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.pauselens.api.event.Ages;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.PauseCodec;

/** A {@link Tenuring} and its saved form. */
record TenuringView(
        Ages last,
        Map<Integer, Long> thresholds,
        long tables,
        List<Tenuring.AgeRow> ages,
        long copiedBytes,
        long recopiedBytes,
        long reachedThresholdBytes,
        List<Tenuring.Estimate> estimates)
        implements Tenuring {
    record AgeRowView(int age, long averageBytes, long cohorts, OptionalDouble survival, long reachedThresholdBytes)
            implements Tenuring.AgeRow {}

    record EstimateView(
            int maxThreshold, double survivorSizeFactor, boolean isCurrent, long copiedBytes, long promotedBytes)
            implements Tenuring.Estimate {}

    static void write(Encoder out, Tenuring tenuring) throws IOException {
        PauseCodec.writeAges(out, tenuring.last());
        out.list(tenuring.thresholds().entrySet(), entry -> out.numbers(entry.getKey(), entry.getValue()));
        out.number(tenuring.tables());
        out.list(tenuring.ages(), row -> {
            out.numbers(row.age(), row.averageBytes(), row.cohorts());
            out.optional(row.survival());
            out.number(row.reachedThresholdBytes());
        });
        out.numbers(tenuring.copiedBytes(), tenuring.recopiedBytes(), tenuring.reachedThresholdBytes());
        out.list(tenuring.estimates(), estimate -> {
            out.number(estimate.maxThreshold());
            out.fraction(estimate.survivorSizeFactor());
            out.flag(estimate.isCurrent());
            out.numbers(estimate.copiedBytes(), estimate.promotedBytes());
        });
    }

    static Tenuring read(Decoder in) throws IOException {
        Ages last = PauseCodec.readAges(in);
        Map<Integer, Long> thresholds = new TreeMap<>();
        in.repeat(() -> thresholds.put(in.integer(), in.number()));
        return new TenuringView(
                last,
                Collections.unmodifiableMap(thresholds),
                in.number(),
                in.list(() -> new AgeRowView(in.integer(), in.number(), in.number(), in.optionalDouble(), in.number())),
                in.number(),
                in.number(),
                in.number(),
                in.list(() -> new EstimateView(in.integer(), in.fraction(), in.flag(), in.number(), in.number())));
    }
}
