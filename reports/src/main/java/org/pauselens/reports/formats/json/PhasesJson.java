package org.pauselens.reports.formats.json;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.Tail;

/** Phase trees, flat with parents first, and the comparisons between them. */
final class PhasesJson {
    private PhasesJson() {}

    static void phases(Json json, List<PhaseSummary> topLevel) {
        flatten(json.array(), topLevel);
        json.end();
    }

    private static void flatten(Json json, List<PhaseSummary> phases) {
        for (PhaseSummary phase : phases) {
            json.object().oneLine().key("path").texts(phase.path());
            json.key("count").number(phase.durations().count());
            ValuesJson.quantileKeys(json.key("totalMs").millis(phase.totalNanos()), phase.durations());
            json.key("workerBalance").decimal(phase.workerBalance());
            json.key("maxWorkers").number(phase.maxWorkers());
            json.key("countsTowardParent").flag(phase.countsTowardParent());
            json.key("items").numbersByName(phase.items()).end();
            flatten(json, phase.children());
        }
    }

    static void tail(Json json, Tail tail) {
        json.object().key("kind").text(tail.kind());
        json.key("slowestCount").number(tail.slowestCount());
        json.key("typicalCount").number(tail.typicalCount());
        contributions(json.key("contributions"), tail.contributions(), "typicalMs", "slowestMs");
        breakdown(json.key("slowest"), tail.slowest());
        json.key("typical").orNull(tail.typical(), PhasesJson::breakdown).end();
    }

    static void contributions(Json json, List<Contribution> parts, String baseKey, String comparedKey) {
        json.array();
        for (Contribution part : parts) {
            json.object().oneLine().key("path").texts(part.path());
            json.key("unexplained").flag(part.unexplained());
            json.key(baseKey).millis(part.baseNanos()).key(comparedKey).millis(part.comparedNanos());
            json.key("differenceMs").millis(part.differenceNanos());
            json.key("waitingMs").millis(part.waitingNanos()).end();
        }
        json.end();
    }

    static void breakdown(Json json, Breakdown pause) {
        json.object().key("ms").millis(pause.nanos());
        json.key("unexplainedMs").millis(pause.unexplainedNanos());
        flatten(json.key("phases").array(), pause, new ArrayList<>());
        json.end().end();
    }

    private static void flatten(Json json, Breakdown parent, List<String> path) {
        for (Breakdown phase : parent.children()) {
            path.add(phase.name());
            json.object().oneLine().key("path").texts(path).key("ms").millis(phase.nanos());
            json.key("waitingMs").millis(phase.waitingNanos());
            json.key("unexplainedMs").millis(phase.unexplainedNanos()).end();
            flatten(json, phase, path);
            path.remove(path.size() - 1);
        }
    }
}
