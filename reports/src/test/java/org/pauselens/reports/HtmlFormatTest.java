package org.pauselens.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;

class HtmlFormatTest {
    private static final String HOSTILE = "\"></script><img src=x onerror=alert(1)><!--";

    @Test
    void textFromTheInputStaysText() throws IOException {
        for (String html : Fixtures.everyShape("html", Fixtures.named(HOSTILE))) {
            Document page = Jsoup.parse(html);
            assertThat(page.select("img, [onerror]")).isEmpty();
            assertThat(page.select("main").text()).contains(HOSTILE);
            assertThat(page.select("[data-chart] script"))
                    .isNotEmpty()
                    .noneMatch(data -> data.data().contains("<"));
        }
    }

    @Test
    void refersToNothingOutsideItselfAndKeepsTheLicence() throws IOException {
        String html = Fixtures.write("html", Fixtures.report(Fixtures.withOneSlowPause("a.log")));
        Document page = Jsoup.parse(html);
        assertThat(page.select("[src]")).isEmpty();
        assertThat(page.select("[href]").eachAttr("href"))
                .allMatch(link -> link.startsWith("data:") || page.select(link).size() == 1);
        assertThat(page.select("meta[http-equiv]").attr("content"))
                .startsWith("default-src 'none'; script-src 'sha256-");
        assertThat(html).contains("Permission is hereby granted");
    }

    @Test
    void iciclesAreAsWideAsTheirTimeAndMarkTheCulprit() throws IOException {
        Document page = Jsoup.parse(Fixtures.write("html", Fixtures.report(Fixtures.withOneSlowPause("a.log"))));
        assertThat(page.select(".icicle .marked").eachText())
                .containsExactly("StringTable Weak1.00 ms", "StringTable Weak27.0 ms");
        assertThat(page.select(".icicle").get(1).children().eachAttr("style"))
                .containsExactly("width:12.90%", "width:87.07%");
    }

    @Test
    void staysUnderTwoMegabytesWithManyLongRuns() throws IOException {
        Ages ages = Ages.builder()
                .bytesByAge(Collections.nCopies(16, 123_456_789_012L))
                .threshold(15)
                .build();
        Summary run = Fixtures.summary(
                Fixtures.g1("long.log").build(),
                IntStream.range(0, 8_000)
                        .mapToObj(id ->
                                Fixtures.pause(id, 1_234_567L + id).ages(ages).build()));
        assertFits(Collections.nCopies(1_000, run), Fixtures.UNFOLDED);
    }

    @Test
    void namesEveryRunOfFiveHundredThatNeedsAttentionWithItsFindings() throws IOException {
        List<RunSummary> runs = IntStream.range(0, 500)
                .<RunSummary>mapToObj(i -> Fixtures.diagnosed(
                        Fixtures.steady("/pods/web-" + i + "/gc.log", 30, Fixtures.MS + i),
                        Fixtures.warning("weak"),
                        Fixtures.warning("rule-" + i)))
                .toList();

        String html = Fixtures.write("html", new ReportView(runs, List.of(), List.of()));

        Document page = Jsoup.parse(html);
        assertThat(html.length()).isLessThan(2_000_000);
        assertThat(page.select(".sortable tbody a")).hasSize(500);
        for (int i = 0; i < 500; i += 7) {
            Element link = page.selectFirst(".sortable tbody a:matches(^web-" + i + "$)");
            assertThat(page.select(link.attr("href")).text())
                    .contains("rule-" + i + " ", "Interned strings are dying.");
        }
    }

    @Test
    void staysUnderTwoMegabytesWithHugeNames() throws IOException {
        String name = "\"\0".repeat(5_000);
        List<Phase> phases = IntStream.range(0, 120)
                .mapToObj(i -> Phase.serial(name + i, Fixtures.MS))
                .toList();
        Stream<Pause> pauses = IntStream.range(0, 12)
                .mapToObj(i -> Pause.builder(name + i, 120 * Fixtures.MS)
                        .phases(phases)
                        .build());
        assertFits(List.of(Fixtures.summary(Run.builder(name).build(), pauses)), Options.none());
    }

    private static void assertFits(List<RunSummary> runs, Options options) throws IOException {
        String html = Fixtures.write("html", new ReportView(runs, List.of(), List.of()), options);
        assertThat(html.getBytes(UTF_8).length).isLessThan(2_000_000);
        assertThat(Jsoup.parse(html).select("h2").eachText()).contains("Slowest pauses");
    }
}
