package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** What limits a report: failed plugins, faults in the input and detail that was not logged. */
final class Problems {
    private Problems() {}

    static void failures(List<Failure> failures, Extent extent, Page page) {
        List<String> lines = new ArrayList<>();
        for (Failure failure : failures) {
            lines.add("INCOMPLETE: " + failure.provider() + " (" + failure.origin() + ") failed: " + failure.message());
        }
        if (!lines.isEmpty()) {
            page.list(Tone.CRITICAL, Extent.firstLines(lines, extent.phaseRows()));
        }
    }

    static void warnings(List<String> warnings, Extent extent, Page page) {
        if (!warnings.isEmpty()) {
            page.section("Warnings about the input");
            page.list(Tone.WARNING, Extent.firstLines(warnings, extent.brief() ? 5 : extent.phaseRows()));
        }
    }

    static void missingDetail(List<MissingDetail> details, Extent extent, Page page) {
        if (details.isEmpty()) {
            return;
        }
        Table table = new Table().with(Table.Type.CODE, "Add to the JVM's options").text("To see", "Rules that need it");
        for (MissingDetail detail : Extent.first(details, extent.phaseRows())) {
            table.add(detail.option(), detail.description(), Words.some(detail.rules(), extent.brief() ? 1 : 25));
        }
        Extent.countRest(table, details.size(), extent.phaseRows());
        page.section("Not in this input");
        page.table(table);
    }
}
