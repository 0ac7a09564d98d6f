package org.pauselens.reports.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Distribution;
import org.pauselens.reports.page.Moments;

/** The small values that recur all over a report. */
final class ValuesJson {
    private static final String[] QUANTILE_KEYS = {"maxMs", "p50Ms", "p90Ms", "p99Ms", "p999Ms", "minMs"};
    private static final double[] QUANTILE_LEVELS = {1, 0.5, 0.9, 0.99, 0.999, 0};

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

    static void durationsOrNull(Json json, Optional<Distribution> nanos) {
        if (nanos.isPresent()) {
            durations(json, nanos);
        } else {
            json.absent();
        }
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
        for (Map.Entry<String, Distribution> entry : byName.entrySet()) {
            durationKeys(json.object().oneLine().key("name").text(entry.getKey()), entry.getValue());
            json.end();
        }
        json.end();
    }

    static void moment(Json json, Optional<Timestamp> moment) {
        if (moment.isEmpty()) {
            json.absent();
            return;
        }
        json.object().oneLine().key("uptimeMs").millis(moment.get().uptimeNanos());
        json.key("time");
        if (moment.get().epochNanos().isPresent()) {
            json.text(Moments.iso(moment.get().dateTime().orElseThrow()));
        } else {
            json.absent();
        }
        json.key("clockMs").millis(moment.get().nanos()).end();
    }

    static void occupancy(Json json, Optional<Occupancy> space) {
        if (space.isEmpty()) {
            json.absent();
            return;
        }
        json.object().oneLine().key("beforeBytes").number(space.get().beforeBytes());
        json.key("afterBytes").number(space.get().afterBytes());
        json.key("capacityBytes").number(space.get().capacityBytes()).end();
    }

    static void cpu(Json json, Optional<CpuTimes> cpu) {
        if (cpu.isEmpty()) {
            json.absent();
            return;
        }
        json.object().oneLine().key("userMs").millis(cpu.get().userNanos());
        json.key("systemMs").millis(cpu.get().systemNanos());
        json.key("realMs").millis(cpu.get().realNanos()).end();
    }

    static void ages(Json json, Optional<Ages> ages) {
        if (ages.isEmpty()) {
            json.absent();
            return;
        }
        json.object().oneLine().key("threshold").number(ages.get().threshold());
        json.key("maxThreshold").number(ages.get().maxThreshold());
        json.key("desiredSurvivorBytes").number(ages.get().desiredSurvivorBytes());
        bytesByAge(json, "bytesByAge", ages.get().bytesByAge().orElse(null));
        json.end();
    }

    static void bytesByAge(Json json, String key, @Nullable List<Long> bytes) {
        if (bytes == null) {
            json.key(key).absent();
        } else {
            json.key(key).numbers(bytes);
        }
    }
}
