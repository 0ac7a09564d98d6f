package org.pauselens.reports.formats.json;

import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.api.summary.Timeline;

/** The heap, the ages in it and the timeline. */
final class MemoryJson {
    private MemoryJson() {}

    static void heap(Json json, HeapSummary heap) {
        json.object().key("allocatedBytes").number(heap.allocatedBytes());
        json.key("allocatedBytesPerSecond").decimal(heap.allocatedBytesPerSecond());
        json.key("allocationIsLowerBound").flag(heap.allocationIsLowerBound());
        json.key("promotedBytes").number(heap.promotedBytes());
        json.key("promotedBytesPerSecond").decimal(heap.promotedBytesPerSecond());
        json.key("afterCollection");
        Distribution after = heap.afterCollectionBytes().orElse(null);
        if (after == null || after.count() == 0) {
            json.absent();
        } else {
            json.object().oneLine().key("count").number(after.count());
            json.key("minBytes").number(after.min()).key("p50Bytes").number(after.quantile(0.5));
            json.key("maxBytes").number(after.max());
            json.key("lastBytes").number(heap.lastAfterCollectionBytes()).end();
        }
        json.key("maxCapacityBytes").number(heap.maxCapacityBytes()).end();
    }

    static void tenuring(Json json, Optional<Tenuring> found, boolean copies) {
        if (found.isEmpty()) {
            json.absent();
            return;
        }
        Tenuring tenuring = found.get();
        boolean known = copies && tenuring.tables() > 0;
        ValuesJson.ages(json.object().key("last"), tenuring.last());
        json.key("thresholds").numbersByName(tenuring.thresholds());
        json.key("tables").number(tenuring.tables());
        json.key("copiedBytes").number(onlyIf(known, tenuring.copiedBytes()));
        json.key("recopiedBytes").number(onlyIf(known, tenuring.recopiedBytes()));
        json.key("reachedThresholdBytes").number(onlyIf(known, tenuring.reachedThresholdBytes()));
        json.key("ages").array();
        for (Tenuring.AgeRow row : tenuring.ages()) {
            json.object().oneLine().key("age").number(row.age());
            json.key("averageBytes").number(row.averageBytes());
            json.key("cohorts").number(row.cohorts()).key("survival").decimal(row.survival());
            json.key("reachedThresholdBytes")
                    .number(onlyIf(known, row.reachedThresholdBytes()))
                    .end();
        }
        json.end().key("estimates").array();
        for (Tenuring.Estimate estimate : tenuring.estimates()) {
            json.object().oneLine().key("maxThreshold").number(estimate.maxThreshold());
            json.key("survivorSizeFactor").decimal(estimate.survivorSizeFactor());
            json.key("current").flag(estimate.isCurrent());
            json.key("copiedBytes").number(estimate.copiedBytes());
            json.key("promotedBytes").number(estimate.promotedBytes()).end();
        }
        json.end().end();
    }

    private static OptionalLong onlyIf(boolean known, long bytes) {
        return known ? OptionalLong.of(bytes) : OptionalLong.empty();
    }

    static void timeline(Json json, Optional<Timeline> timeline, boolean pausesLogged) {
        if (timeline.isEmpty()) {
            json.absent();
            return;
        }
        ValuesJson.moment(json.object().key("origin"), timeline.get().origin());
        json.key("slotMs").millis(timeline.get().slotNanos()).key("slots").array();
        for (Timeline.Slot slot : timeline.get().slots()) {
            json.object().oneLine().key("offsetMs").millis(slot.offsetNanos());
            if (pausesLogged) {
                json.key("pauses").number(slot.pauses()).key("pausedMs").millis(slot.pausedNanos());
            } else {
                json.key("pauses").absent().key("pausedMs").absent();
            }
            json.key("maxPauseMs").millis(slot.maxPauseNanos());
            json.key("maxPauseKind").text(slot.maxPauseKind());
            json.key("maxStallMs").millis(slot.maxStallNanos());
            json.key("heap").orNull(slot.heap(), ValuesJson::occupancy);
            json.key("maxBytesByAge")
                    .orNull(Optional.of(slot.maxBytesByAge()).filter(bytes -> !bytes.isEmpty()), Json::numbers)
                    .end();
        }
        json.end().end();
    }
}
