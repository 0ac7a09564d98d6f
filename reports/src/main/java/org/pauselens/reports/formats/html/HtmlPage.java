package org.pauselens.reports.formats.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.ScatterPlot;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.api.summary.Tail;
import org.pauselens.api.summary.Timeline;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.FlagChange;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.RunLink;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;
import org.pauselens.reports.sections.SlowestSection;

/** A page of HTML. All but its plotted charts can be read without scripts. */
final class HtmlPage implements Page {
    private static final int OPEN_CARDS = 3;
    private static final int BOXES_PER_ROW = 50;

    /** So many runs have the rows that the reader can unfold. More would push other runs off the page. */
    private static final int RUNS_WITH_FOLDED_ROWS = 8;

    private static final Pattern OPTION_OR_GC_ID =
            Pattern.compile("(?<![\\w-])-(?:X|D)[^\\s,;()]*[^\\s,;.:()]|GC\\((?<id>\\d{1,15})\\)");

    private final HtmlTemplate template;
    private final PageLimits limits;
    private final Html head;
    private final HtmlContents contents;
    private final Html main;

    private final List<TimelineData> timelines = new ArrayList<>();
    private int titles;

    private int cardsInSection;
    private boolean inSection;

    HtmlPage(HtmlTemplate template, PageLimits limits, int maxTextLength) {
        this.template = template;
        this.limits = limits;
        this.head = new Html(maxTextLength);
        this.contents = new HtmlContents(maxTextLength);
        this.main = new Html(maxTextLength);
    }

    @Override
    public void title(String title, List<String> traits) {
        head.text(titles == 0 ? title : "");
        article(title, traits, contents.numberOf(new RunLink()), "", true);
    }

    @Override
    public void title(String title, List<String> traits, RunLink link) {
        article(title, traits, contents.numberOf(link), backLink(link), true);
    }

    @Override
    public void outlineTitle(String title, List<String> traits, RunLink link) {
        article(title, traits, contents.numberOf(link), backLink(link), false);
    }

    @Override
    public boolean linksRuns() {
        return true;
    }

    private String backLink(RunLink link) {
        return "<a class=\"back\" href=\"#row-" + contents.numberOf(link) + "\">Back to the table</a>";
    }

    private void article(String title, List<String> traits, int number, String backLink, boolean isInFull) {
        endArticle();
        titles++;
        if (isInFull) {
            contents.addRun(number, title);
        }
        cardsInSection = 0;
        main.raw(
                "<article id=\"run-" + number + "\"" + (isInFull ? "" : " class=\"outline\"") + "><header>" + backLink);
        main.element("h1", "", title).open("ul", "traits");
        traits.forEach(trait -> main.element("li", "", trait));
        main.raw("</ul></header>\n");
    }

    @Override
    public void verdict(Tone tone, String headline, String detail) {
        main.open("div", "verdict " + tone.word()).element("p", "headline", headline);
        main.element("p", "", detail).raw("</div>\n");
    }

    @Override
    public void keyFigures(List<Fact> figures) {
        main.open("dl", "figures");
        for (Fact figure : figures) {
            main.raw("<div>").element("dt", "", figure.label()).element("dd", "value", figure.value());
            main.element("dd", "", figure.remark()).raw("</div>");
        }
        main.raw("</dl>\n");
    }

    @Override
    public void section(String title) {
        endSection();
        cardsInSection = 0;
        main.raw("<section id=\"" + contents.addSection(title) + "\">").element("h2", "", title);
        inSection = true;
    }

    @Override
    public void paragraph(String text) {
        main.element("p", "", text);
    }

    @Override
    public void aside(String text) {
        main.element("p", "aside", text);
    }

    @Override
    public void list(Tone tone, List<String> items) {
        main.open("ul", "messages " + tone.word());
        items.forEach(item -> withOptions("li", item));
        main.raw("</ul>\n");
    }

    @Override
    public void facts(List<Fact> facts) {
        main.open("dl", "facts");
        for (Fact fact : facts) {
            main.raw("<div>").element("dt", "", fact.label()).raw("<dd>").element("b", "", fact.value());
            main.raw(" ").element("span", "", fact.remark()).raw("</dd></div>");
        }
        main.raw("</dl>\n");
    }

    @Override
    public void table(Table table) {
        boolean withFoldedRows = contents.runs() <= RUNS_WITH_FOLDED_ROWS + 1 && limits.runs() > 1;
        HtmlTable.write(table, withFoldedRows, contents::numberOf, main);
    }

    @Override
    public void card(Card card) {
        main.open("div", "finding " + card.tone().word())
                .raw("<h3>")
                .element("span", "badge", card.tone().word());
        main.raw(" ")
                .text(card.rule())
                .raw(" ")
                .element("small", "", card.remark())
                .raw("</h3>");
        withOptions("p", card.message());
        boolean folded = ++cardsInSection > OPEN_CARDS
                && !(card.evidence().isEmpty() && card.advice().isEmpty());
        main.raw(folded ? "<details><summary>Evidence and what to try</summary>" : "")
                .open("div", "columns");
        cardColumn("Evidence", card.evidence());
        cardColumn("What to try", card.advice());
        main.raw(folded ? "</div></details></div>\n" : "</div></div>\n");
    }

    @Override
    public void prescription(FlagChange change) {
        section("Prescription");
        withOptions("p", change.cause());
        main.open("dl", "prescription");
        change.argumentLines()
                .forEach((label, arguments) -> main.element("dt", "", label)
                        .raw("<dd>")
                        .element("code", "", arguments)
                        .raw("</dd>"));
        change.outlook().forEach(fact -> main.element("dt", "", fact.label()).element("dd", "", fact.valueAndRemark()));
        main.raw("</dl>\n");
        change.remarks().forEach(remark -> withOptions("p", remark));
    }

    @Override
    public void toPaste(String label, String options) {
        main.raw("<p>").text(label + " ").element("code", "", options).raw("</p>\n");
    }

    private void cardColumn(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            main.raw("<div>").element("h4", "", heading).raw("<ul>");
            lines.forEach(line -> withOptions("li", line));
            main.raw("</ul></div>");
        }
    }

    /** Writes an element of text in which JVM options are set as code, and GC ids are marked for the script to link. */
    private void withOptions(String tag, String plain) {
        String text = main.shortened(plain);
        main.open(tag, "");
        int done = 0;
        Matcher found = OPTION_OR_GC_ID.matcher(text);
        while (found.find()) {
            boolean isId = found.group("id") != null;
            main.text(text.substring(done, found.start()))
                    .element(isId ? "span" : "code", isId ? "gc" : "", found.group());
            done = found.end();
        }
        main.text(text.substring(done)).raw("</" + tag + ">");
    }

    @Override
    public void pauses(Table rows, List<SlowPause> pauses) {
        for (int i = 0; i < pauses.size(); i++) {
            Table.Row row = rows.rows().get(i);
            main.raw("<details class=\"pause\"" + HtmlTable.timeAttributes(row) + ">");
            HtmlTable.summary(rows, row, main);
            main.open("div", "inside");
            SlowestSection.inside(pauses.get(i), limits, this);
            main.raw("</div></details>\n");
        }
    }

    @Override
    public void timelineChart(String title, RunSummary run) {
        TimelineData.of(run).ifPresent(timeline -> {
            timelines.add(timeline);
            section(title);
            main.raw("<div data-timeline=\"" + timelines.size() + "\">" + ChartData.NEEDS_SCRIPTS + "</div>\n");
        });
    }

    @Override
    public void percentileChart(Map<String, Distribution> curves) {
        ChartData.percentiles(curves, main);
    }

    @Override
    public void series(Table peaks, SectionSeries series) {
        SeriesChart.write(series, main);
        table(peaks);
    }

    @Override
    public void flameGraph(SectionTree tree) {
        if (tree.amount() > 0) {
            FlameGraph.write(tree, BOXES_PER_ROW * limits.phaseRows(), main);
        }
    }

    @Override
    public void scatterChart(ScatterPlot plot) {
        if (!plot.points().isEmpty()) {
            section(plot.yLabel() + " against " + plot.xLabel());
            ScatterChart.write(plot, main);
        }
    }

    @Override
    public void icicleCharts(Tail tail) {
        IcicleChart.writePair(tail, limits.phaseRows(), main);
    }

    @Override
    public void ageChart(Timeline timeline) {
        ChartData.ages(timeline, main);
    }

    @Override
    public String finish() {
        endArticle();

        int bytes = template.around(head.toString(), contents.toString(), main.toString())
                .getBytes(UTF_8)
                .length;
        String events = TimelineData.markup(timelines, HtmlFormat.MAX_BYTES - bytes);
        return template.around(head.toString(), contents.toString(), main + events);
    }

    private void endSection() {
        main.raw(inSection ? "</section>\n" : "");
        inSection = false;
    }

    private void endArticle() {
        endSection();
        main.raw(titles > 0 ? "</article>\n" : "");
    }
}
