package org.pauselens.summary;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.FindingCodec;

/** The saved form of a live set, a prescription and forecasts. */
final class SizingCodec {
    private SizingCodec() {}

    static void write(Encoder out, Sizing sizing) throws IOException {
        out.optional(sizing.liveSet(), live -> {
            out.flag(live.isUpperBound());
            out.numbers(live.bytes(), live.mostBytes(), live.largerHeapBytes());
        });
        out.optional(sizing.prescription(), prescription -> {
            FindingCodec.writeAction(out, prescription.change());
            writeForecast(out, prescription.forecast());
            out.optional(prescription.containerBytes());
            out.list(prescription.remarks(), out::text);
        });
        out.list(sizing.whatIfs(), forecast -> writeForecast(out, forecast));
    }

    static Sizing read(Decoder in) throws IOException {
        return new Sizing(
                in.optional(() -> readLiveSet(in)),
                in.optional(() -> Prescription.of(
                        FindingCodec.readAction(in), readForecast(in), in.optionalLong(), in.list(in::text))),
                in.list(() -> readForecast(in)));
    }

    private static LiveSet readLiveSet(Decoder in) throws IOException {
        boolean isUpperBound = in.flag();
        LiveSet live = LiveSet.measured(in.number(), in.number(), in.number());
        return isUpperBound ? LiveSet.atMost(live.bytes(), live.largerHeapBytes()) : live;
    }

    private static void writeForecast(Encoder out, Forecast forecast) throws IOException {
        out.optional(forecast.heapBytes());
        out.text(forecast.remark());
        for (Optional<Estimate> figure :
                List.of(forecast.collections(), forecast.fullCollections(), forecast.totalPauseNanos())) {
            out.optional(figure, estimate -> out.numbers(estimate.low(), estimate.expected(), estimate.high()));
        }
    }

    private static Forecast readForecast(Decoder in) throws IOException {
        Forecast forecast = Forecast.of(in.optionalLong(), in.text());
        forecast = readEstimate(in).map(forecast::withCollections).orElse(forecast);
        forecast = readEstimate(in).map(forecast::withFullCollections).orElse(forecast);
        return readEstimate(in).map(forecast::withTotalPauseNanos).orElse(forecast);
    }

    private static Optional<Estimate> readEstimate(Decoder in) throws IOException {
        return in.optional(() -> Estimate.of(in.number(), in.number(), in.number()));
    }
}
