package org.pauselens.reports.formats.json;

import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Distribution;

/** The small values that recur all over a report. */
final class ValuesJson {
    private static final String[] QUANTILE_KEYS = {"maxMs", "p50Ms", "p90Ms", "p99Ms", "p999Ms", "minMs"};
    private static final double[] QUANTILE_LEVELS = {1, 0.5, 0.9, 0.99, 0.999, 0};

    private static final DateTimeFormatter LOCAL =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT);
    private static final DateTimeFormatter WITH_OFFSET =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXXXX", Locale.ROOT);

    private ValuesJson() {}

    /** Writes an object with every key of a distribution, each of them null if it is absent. */
    static void durations(Json json, Optional<Distribution> nanos) {
        json.object().oneLine();
        if (nanos.isPresent()) {
            durationKeys(json, nanos.get());
        } else {
            json.key("count").absent().key("totalMs").absent();
            quantileKeys(json, null);
        }
        json.end();
    }

    static void distribution(Json json, Distribution nanos) {
        durationKeys(json.object().oneLine(), nanos);
        json.end();
    }

    static void durationKeys(Json json, Distribution nanos) {
        json.key("count").number(nanos.count()).key("totalMs").millis(nanos.sum());
        quantileKeys(json, nanos);
    }

    static void quantileKeys(Json json, @Nullable Distribution nanos) {
        for (int i = 0; i < QUANTILE_KEYS.length; i++) {
            json.key(QUANTILE_KEYS[i]);
            if (nanos == null || nanos.count() == 0) {
                json.absent();
            } else {
                json.millis(nanos.quantile(QUANTILE_LEVELS[i]));
            }
        }
    }

    static void namedDurations(Json json, Map<String, Distribution> byName) {
        json.array();
        byName.forEach((name, nanos) -> {
            durationKeys(json.object().oneLine().key("name").text(name), nanos);
            json.end();
        });
        json.end();
    }

    static void moment(Json json, Timestamp moment) {
        json.object().oneLine().key("uptimeMs").millis(moment.uptimeNanos());
        json.key("time").text(moment.dateTime().map(moment.isOffsetKnown() ? WITH_OFFSET::format : LOCAL::format));
        json.key("clockMs").millis(moment.nanos()).end();
    }

    static void occupancy(Json json, Occupancy space) {
        json.object().oneLine().key("beforeBytes").number(space.beforeBytes());
        json.key("afterBytes").number(space.afterBytes());
        json.key("capacityBytes").number(space.capacityBytes()).end();
    }

    static void cpu(Json json, CpuTimes cpu) {
        json.object().oneLine().key("userMs").millis(cpu.userNanos());
        json.key("systemMs").millis(cpu.systemNanos());
        json.key("realMs").millis(cpu.realNanos()).end();
    }

    static void ages(Json json, Ages ages) {
        json.object().oneLine().key("threshold").number(ages.threshold());
        json.key("maxThreshold").number(ages.maxThreshold());
        json.key("desiredSurvivorBytes").number(ages.desiredSurvivorBytes());
        json.key("bytesByAge").orNull(ages.bytesByAge(), Json::numbers).end();
    }
}
