package org.pauselens.tuning.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.tuning.search.Trial;
import org.pauselens.tuning.trial.TrialFigures;

/** The parts of a tuning's result for programs. */
final class TuneData {
    private TuneData() {}

    static Map<String, Object> change(Action change) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("add", change.add());
        data.put("remove", change.remove());
        return data;
    }

    static Map<String, Object> trial(Trial trial, Action change) {
        Optional<TrialFigures> figures = trial.result().map(Trial.Result::figures);
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("number", trial.number());
        data.put("reason", trial.reason());
        data.putAll(change(change));
        data.put("lost", Optional.of(trial.failure()).filter(why -> trial.isLost()));
        data.put("collector", figures.map(TrialFigures::collector));
        for (ShownFigure figure : ShownFigure.values()) {
            data.put(figure.key(), figures.map(known -> figure.inJson((double) figure.reader.applyAsLong(known))));
        }
        data.put("trouble", figures.flatMap(TrialFigures::trouble));
        return data;
    }

    static Map<String, Object> spread(List<TrialFigures> runs) {
        Map<String, Object> data = new LinkedHashMap<>();
        for (ShownFigure figure : ShownFigure.values()) {
            LongSummaryStatistics amounts =
                    runs.stream().mapToLong(figure.reader).summaryStatistics();
            Map<String, Object> range = new LinkedHashMap<>();
            range.put("min", figure.inJson((double) amounts.getMin()));
            range.put("mean", figure.inJson(amounts.getAverage()));
            range.put("max", figure.inJson((double) amounts.getMax()));
            data.put(figure.key(), range);
        }
        return data;
    }
}
