package org.pauselens.reports.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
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
        ValuesJson.moment(json.key("start"), pause.start());
        json.key("durationMs").millis(pause.durationNanos()).key("marks").texts(pause.marks());
        largestPhase(json.key("largestPhase"), slow.largestPhase());
        ValuesJson.occupancy(json.key("heap"), pause.heap());
        json.key("spaces").object();
        for (Map.Entry<String, Occupancy> space : pause.spaces().entrySet()) {
            ValuesJson.occupancy(json.key(space.getKey()), Optional.of(space.getValue()));
        }
        json.end();
        ValuesJson.cpu(json.key("cpu"), pause.cpu());
        ValuesJson.ages(json.key("ages"), pause.ages());
        json.key("workers").number(pause.workers());
        phases(json.key("phases").array(), pause.phases(), new ArrayList<>());
        json.end();
        PhasesJson.breakdown(json.key("breakdown"), slow.breakdown());
        json.end();
    }

    private static void largestPhase(Json json, Optional<Contribution> largest) {
        if (largest.isEmpty()) {
            json.absent();
            return;
        }
        json.object().oneLine().key("path").texts(largest.get().path());
        json.key("unexplained").flag(largest.get().unexplained());
        json.key("ms").millis(largest.get().comparedNanos()).end();
    }

    private static void phases(Json json, List<Phase> phases, List<String> path) {
        for (Phase phase : phases) {
            if (phase.isTimestamp()) {
                continue;
            }
            path.add(phase.name());
            json.object().oneLine().key("path").texts(path).key("ms").millis(phase.durationNanos());
            workers(json.key("workers"), phase.workers());
            Map<String, Long> items = new LinkedHashMap<>();
            for (WorkItem item : phase.items()) {
                items.put(item.name(), items.getOrDefault(item.name(), 0L) + item.count());
            }
            json.key("items").numbersByName(items).end();
            phases(json, phase.children(), path);
            path.remove(path.size() - 1);
        }
    }

    private static void workers(Json json, Optional<WorkerValues> values) {
        if (values.isEmpty()) {
            json.absent();
            return;
        }
        WorkerValues nanos = values.get();
        json.object().key("count").number(nanos.workers()).key("sumMs").millis(nanos.sum());
        json.key("minMs").millis(nanos.min()).key("maxMs").millis(nanos.max());
        json.key("eachMs");
        if (nanos.slots().isEmpty()) {
            json.absent();
        } else {
            json.array();
            for (OptionalLong slot : nanos.slots()) {
                json.millis(slot);
            }
            json.end();
        }
        json.end();
    }
}
