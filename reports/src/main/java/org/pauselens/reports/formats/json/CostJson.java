package org.pauselens.reports.formats.json;

import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Episode;

/** A run's {@code cost} and {@code episodes}. */
final class CostJson {
    private CostJson() {}

    static void write(Json json, Cost cost) {
        json.object().key("longestStopMs").millis(nanos(cost.longestStop()));
        json.key("longestCollectionStopMs").millis(nanos(cost.longestCollectionStop()));
        json.key("stoppedMs").millis(cost.stoppedNanos());
        json.key("stalledMs").millis(cost.stalledNanos()).key("stalledShare").decimal(cost.stalledShare());
        json.key("gcCpuMs").millis(cost.cpuNanos()).key("gcCpuCores").decimal(cost.cpuCores());
        json.key("gcCpuLeavesOut").text(cost.cpuLeavesOut());
        ValuesJson.namedDurations(json.key("stalls"), cost.stalls());
        json.key("slowestStalls").array(cost.slowestStalls(), CostJson::stall);
        json.key("cycleCauses").numbersByName(cost.cycleCauses());
        json.key("crowdedPart").orNull(cost.crowdedPart(), CostJson::crowdedPart);
        json.end();
    }

    private static OptionalLong nanos(Optional<Cost.LongStop> stop) {
        return stop.stream().mapToLong(Cost.LongStop::durationNanos).findFirst();
    }

    private static void stall(Json json, Cost.SlowStall slow) {
        ThreadDelay stall = slow.stall();
        json.object().oneLine().key("run").text(slow.runName()).key("kind").text(stall.kind());
        json.key("start").orNull(stall.start(), ValuesJson::moment);
        json.key("durationMs").millis(stall.durationNanos()).key("thread").text(stall.thread());
        json.end();
    }

    static void episode(Json json, Episode episode) {
        ValuesJson.moment(json.object().key("start"), episode.start());
        json.key("durationMs").millis(episode.durationNanos()).key("pauses").number(episode.pauses());
        json.key("pausedShare")
                .decimal(episode.pausedShare())
                .key("stalledShare")
                .decimal(episode.stalledShare());
        json.key("cause").text(episode.cause()).key("occurrences").number(episode.occurrences());
        json.key("periodMs").millis(episode.periodNanos()).end();
    }

    private static void crowdedPart(Json json, Cost.CrowdedPart part) {
        ValuesJson.moment(json.object().key("start"), part.start());
        json.key("durationMs").millis(part.durationNanos());
        json.key("pausedShare").decimal(part.pausedShare());
        json.key("stalledShare").decimal(part.stalledShare());
        json.end();
    }
}
