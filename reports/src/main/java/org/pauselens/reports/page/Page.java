package org.pauselens.reports.page;

import java.util.List;
import java.util.Map;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.ScatterPlot;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.api.summary.Tail;
import org.pauselens.api.summary.Timeline;

/**
 * A document being written, top to bottom. All text given to it is plain and may come from the input, so the page
 * escapes it. A page that cannot draw leaves the charts out; their figures are in the tables too.
 */
public interface Page {
    /** Begins a run, an overview of runs or a diff. */
    void title(String title, List<String> traits);

    /** Begins a run that has a row in a table of runs. */
    default void title(String title, List<String> traits, RunLink link) {
        title(title, traits);
    }

    /** Begins such a run of which only an outline follows. */
    default void outlineTitle(String title, List<String> traits, RunLink link) {
        title(title, traits);
    }

    /** Whether each row of a table of runs leads to its run, which must then be on the page. */
    default boolean linksRuns() {
        return false;
    }

    /** The answer in a few words, and the figures behind it. */
    void verdict(Tone tone, String headline, String detail);

    /** Begins a section that everyone should read. */
    void section(String title);

    /** Begins a section of supporting figures. */
    default void detailSection(String title) {
        section(title);
    }

    void paragraph(String text);

    /** A remark on what came just before it. */
    void aside(String text);

    void list(Tone tone, List<String> items);

    void facts(List<Fact> facts);

    void table(Table table);

    void card(Card card);

    /** Options after a label, whole and on one line. */
    void toPaste(String label, String options);

    /** Its arguments must come out whole and on one line each, so that they can be pasted. */
    void prescription(FlagChange change);

    /** A remark on the whole document, after its last section. */
    default void closingRemark(String text) {
        aside(text);
    }

    /** Ends the document and returns it. */
    String finish();

    /** The verdict's figures again, for a page with room to show them large. */
    default void keyFigures(List<Fact> figures) {}

    /** The slowest pauses, a row each. */
    default void pauses(Table rows, List<SlowPause> pauses) {
        table(rows);
    }

    /** A section with the run's timeline, if it has one. */
    default void timelineChart(String title, RunSummary run) {}

    /** A curve for each of the distributions, none of which is empty. */
    default void percentileChart(Map<String, Distribution> curves) {}

    /** A series of a provider's section, and a table of its peaks. */
    default void series(Table peaks, SectionSeries series) {
        table(peaks);
    }

    default void flameGraph(SectionTree tree) {}

    default void scatterChart(ScatterPlot plot) {}

    default void icicleCharts(Tail tail) {}

    default void ageChart(Timeline timeline) {}
}
