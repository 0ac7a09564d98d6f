package org.pauselens.reports.sections;

import java.util.List;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** A command's own result: its answer, lines to paste, plots and tables. */
public final class SheetContent {
    private SheetContent() {}

    public static void write(ResultSheet sheet, Page page) {
        page.title(sheet.title(), List.of());
        page.verdict(sheet.isGood() ? Tone.GOOD : Tone.NOTE, sheet.headline(), sheet.detail());
        if (!sheet.linesToPaste().isEmpty()) {
            page.section("To paste");
            sheet.linesToPaste().forEach(page::toPaste);
        }
        sheet.plots().forEach(page::scatterChart);
        sheet.sections().forEach(section -> ProvidedSections.write(section, PageLimits.EVERYTHING, page));
    }
}
