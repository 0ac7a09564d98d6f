package org.pauselens.reports.formats.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.SlowPause;

/** One of the slowest pauses: as the input gave it, and with its time charged to the phases that did the work. */
final class PauseJson {
    private PauseJson() {}

    static void write(Json json, SlowPause slow) {
        Pause pause = slow.pause();
        json.object().key("run").text(slow.runName()).key("id").number(pause.id());
        json.key("kind").text(pause.kind()).key("cause").text(pause.cause());
        json.key("start").orNull(pause.start(), ValuesJson::moment);
        json.key("durationMs").millis(pause.durationNanos()).key("marks").texts(pause.marks());
        json.key("largestPhase").orNull(slow.largestPhase(), PauseJson::largestPhase);
        json.key("heap").orNull(pause.heap(), ValuesJson::occupancy);
        json.key("spaces").object();
        pause.spaces().forEach((name, space) -> ValuesJson.occupancy(json.key(name), space));
        json.end();
        json.key("cpu").orNull(pause.cpu(), ValuesJson::cpu);
        json.key("ages").orNull(pause.ages(), ValuesJson::ages);
        json.key("workers").number(pause.workers());
        phases(json.key("phases").array(), pause.phases(), new ArrayList<>());
        json.end();
        PhasesJson.breakdown(json.key("breakdown"), slow.breakdown());
        json.end();
    }

    private static void largestPhase(Json json, Contribution largest) {
        json.object().oneLine().key("path").texts(largest.path());
        json.key("unexplained").flag(largest.unexplained());
        json.key("ms").millis(largest.comparedNanos()).end();
    }

    private static void phases(Json json, List<Phase> phases, List<String> path) {
        for (Phase phase : phases) {
            if (phase.isTimestamp()) {
                continue;
            }
            path.add(phase.name());
            json.object().oneLine().key("path").texts(path).key("ms").millis(phase.durationNanos());
            json.key("workers").orNull(phase.workers(), PauseJson::workers);
            Map<String, Long> items = new LinkedHashMap<>();
            phase.items().forEach(item -> items.merge(item.name(), item.count(), Long::sum));
            json.key("items").numbersByName(items).end();
            phases(json, phase.children(), path);
            path.remove(path.size() - 1);
        }
    }

    private static void workers(Json json, WorkerValues nanos) {
        json.object().key("count").number(nanos.workers()).key("sumMs").millis(nanos.sum());
        json.key("minMs").millis(nanos.min()).key("maxMs").millis(nanos.max());
        json.key("eachMs");
        if (nanos.slots().isEmpty()) {
            json.absent();
        } else {
            json.array(nanos.slots(), Json::millis);
        }
        json.end();
    }
}
