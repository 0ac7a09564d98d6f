package org.pauselens.reports.formats.json;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.RunSummary;

/** The whole summary, for programs. A figure that the input does not hold is {@code null}. */
public final class JsonFormat implements ReportFormat {
    private static final int SCHEMA = 1;

    @Override
    public String name() {
        return "json";
    }

    @Override
    public String description() {
        return "every figure, for programs";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("json");
    }

    @Override
    public void write(Report report, Options options, Writer out) throws IOException {
        StringBuilder text = new StringBuilder();
        Json json = new Json(text).object().key("schema").number(SCHEMA);
        json.key("runs").array();
        for (RunSummary run : report.runs()) {
            RunJson.write(json, run);
            // Only one run's text is held at a time.
            out.append(text);
            text.setLength(0);
        }
        json.end();
        FindingsJson.coverage(json.key("coverage"), report.coverage());
        FindingsJson.problems(json, report.warnings(), report.failures());
        json.end();
        out.append(text).append('\n');
    }

    @Override
    public void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        StringBuilder text = new StringBuilder();
        Json json = new Json(text).object().key("schema").number(SCHEMA);
        json.key("verdict").text(word(diff.verdict()));
        json.key("reasons").array(diff.reasons(), Json::text);
        json.key("runsToSettle").number(diff.runsToSettle());
        json.key("baseName").text(diff.baseName()).key("newName").text(diff.candidateName());
        json.key("figures").array();
        for (Diff.Figure figure : diff.figures()) {
            figure(json, figure);
        }
        json.end();
        PhasesJson.contributions(json.key("phases"), diff.phases(), "baseMs", "newMs");
        json.key("grownShares")
                .array(
                        diff.grownShares(),
                        (array, share) -> array.object()
                                .oneLine()
                                .key("table")
                                .text(share.table())
                                .key("name")
                                .text(share.name())
                                .key("base")
                                .decimal(share.base())
                                .key("new")
                                .decimal(share.candidate())
                                .end());
        json.key("findings").array();
        for (Diff.FindingChange change : diff.findings()) {
            json.object().key("rule").text(change.rule());
            json.key("base").orNull(change.base(), FindingsJson::finding);
            json.key("new").orNull(change.candidate(), FindingsJson::finding);
            json.key("notComparable").text(change.notComparable());
            json.end();
        }
        json.end();
        json.key("notes").array(diff.notes(), Json::text);
        RunJson.write(json.key("base"), diff.base());
        RunJson.write(json.key("new"), diff.candidate());
        FindingsJson.coverage(json.key("coverage"), diff.coverage());
        FindingsJson.problems(json, diff.warnings(), diff.failures());
        json.end();
        out.append(text).append('\n');
    }

    @Override
    public void writeSheet(ResultSheet sheet, Options options, Writer out) throws IOException {
        StringBuilder text = new StringBuilder();
        DataJson.write(new Json(text), sheet.data());
        out.append(text).append('\n');
    }

    private static void figure(Json json, Diff.Figure figure) {
        json.object().oneLine().key("key").text(figure.key()).key("label").text(figure.label());
        json.key("unit")
                .text(
                        switch (figure.unit()) {
                            case NANOSECONDS -> "ms";
                            case SHARE -> "share";
                            case BYTES -> "bytes";
                            case BYTES_PER_SECOND -> "bytesPerSecond";
                            case PER_SECOND -> "perSecond";
                            case COUNT -> "count";
                            case CORES -> "cores";
                        });
        value(json.key("base"), figure.base(), figure.unit());
        value(json.key("new"), figure.candidate(), figure.unit());
        json.key("relativeChange").decimal(figure.relativeChange());
        json.key("tooFewPauses").flag(figure.tooFewPauses());
        json.key("verdict").text(figure.verdict().map(JsonFormat::word)).end();
    }

    private static String word(DiffVerdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }

    private static void value(Json json, OptionalDouble value, Diff.Unit unit) {
        if (value.isPresent() && unit == Diff.Unit.NANOSECONDS) {
            json.millis(Math.round(value.getAsDouble()));
        } else {
            json.decimal(value);
        }
    }
}
