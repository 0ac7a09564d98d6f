package org.pauselens.reports.formats.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.summary.RunSummary;

/** A run's live set, prescription and forecasts. */
final class SizingJson {
    private SizingJson() {}

    static void keys(Json json, RunSummary run) {
        json.key("liveSet").orNull(run.liveSet(), SizingJson::liveSet);
        json.key("prescription").orNull(run.prescription(), SizingJson::prescription);
        List<Forecast> forecasts = new ArrayList<>(run.whatIfs());
        run.prescription().map(Prescription::forecast).ifPresent(forecasts::add);
        json.key("forecasts").array(forecasts, SizingJson::forecast);
    }

    private static void liveSet(Json json, LiveSet live) {
        json.object().oneLine().key("bytes").number(live.bytes());
        json.key("isUpperBound").flag(live.isUpperBound());
        json.key("mostBytes").number(live.mostBytes()).end();
    }

    private static void prescription(Json json, Prescription prescription) {
        FindingsJson.actionKeys(json.object(), prescription.change());
        json.key("heapBytes").number(prescription.forecast().heapBytes());
        json.key("containerBytes").number(prescription.containerBytes());
        json.key("remarks").array(prescription.remarks(), Json::text).end();
    }

    private static void forecast(Json json, Forecast forecast) {
        json.object().key("heapBytes").number(forecast.heapBytes());
        estimate(json.key("collections"), forecast.collections(), Json::number);
        estimate(json.key("fullCollections"), forecast.fullCollections(), Json::number);
        estimate(json.key("totalPauseMs"), forecast.totalPauseNanos(), Json::millis);
        json.key("remark")
                .text(Optional.of(forecast.remark()).filter(remark -> !remark.isEmpty()))
                .end();
    }

    private static void estimate(Json json, Optional<Estimate> figure, ObjLongConsumer<Json> writer) {
        json.orNull(figure, (out, estimate) -> {
            writer.accept(out.object().oneLine().key("low"), estimate.low());
            writer.accept(out.key("expected"), estimate.expected());
            writer.accept(out.key("high"), estimate.high());
            out.end();
        });
    }
}
