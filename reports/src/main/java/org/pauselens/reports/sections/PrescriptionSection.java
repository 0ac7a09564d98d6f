package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.FlagChange;
import org.pauselens.reports.page.Page;

/** The arguments to change and what to expect of them, and the forecasts that the user asked for. */
final class PrescriptionSection {
    private PrescriptionSection() {}

    static void write(RunSummary run, Page page) {
        run.prescription().ifPresent(prescription -> page.prescription(shown(prescription, run)));
        if (!run.whatIfs().isEmpty()) {
            page.section("What if");
            page.facts(run.whatIfs().stream()
                    .map(forecast ->
                            new Fact("Heap " + CellText.size(forecast.heapBytes()), outlook(forecast, run), ""))
                    .toList());
        }
    }

    private static FlagChange shown(Prescription prescription, RunSummary run) {
        List<Fact> outlook = new ArrayList<>();
        outlook.add(new Fact("Expect", outlook(prescription.forecast(), run), ""));
        prescription
                .containerBytes()
                .ifPresent(bytes ->
                        outlook.add(new Fact("Memory", "The container needs about " + Amounts.size(bytes) + ".", "")));
        Action change = prescription.change();
        return new FlagChange(change.text(), change.add(), change.remove(), outlook, prescription.remarks());
    }

    /** Such as "No full collection, about 31 collections (20 to 55), and about 21 s of pauses ...". */
    private static String outlook(Forecast forecast, RunSummary run) {
        List<String> parts = new ArrayList<>();
        forecast.fullCollections().ifPresent(fulls -> parts.add(fullCollections(fulls)));
        forecast.collections().ifPresent(count -> parts.add(about(count, "collection")));
        forecast.totalPauseNanos()
                .ifPresent(nanos -> parts.add("about " + Amounts.duration(nanos.expected())
                        + " of pauses (" + Amounts.duration(nanos.low()) + " to " + Amounts.duration(nanos.high()) + ")"
                        + run.pauses()
                                .map(now -> " instead of " + Amounts.duration(now.sum()))
                                .orElse("")));
        return parts.isEmpty()
                ? forecast.remark()
                : ("An estimate for the same work: " + String.join(", ", parts) + ". " + forecast.remark()).strip();
    }

    private static String fullCollections(Estimate count) {
        if (count.high() == 0) {
            return "no full collection";
        }
        return count.expected() == 0
                ? "probably no full collection (up to " + Amounts.count(count.high()) + ")"
                : about(count, "full collection");
    }

    private static String about(Estimate count, String noun) {
        return "about " + Amounts.count(count.expected(), noun)
                + (count.low() == count.high()
                        ? ""
                        : " (" + Amounts.count(count.low()) + " to " + Amounts.count(count.high()) + ")");
    }
}
