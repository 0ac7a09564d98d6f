package org.pauselens.acceptance.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.pauselens.acceptance.WeekLog;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The questions that a reader puts to one run's page. */
class ExploringARunTest extends InChromium {
    private static Path week;
    private static RunSummary run;
    private static String page;

    @BeforeAll
    static void readAWeek() throws IOException {
        week = WeekLog.write(folder.resolve("week.log"), 20_000);
        Report report = lens.read(week);
        run = report.runs().get(0);
        page = lens.format(report, "html");
    }

    @Test
    void aZoomAcrossAGapGivesTheFiguresOfThatWindow() throws IOException {
        open(page);
        Object heapBefore = picture(1);

        drag(-150, 200);

        assertFiguresAreThoseOfTheWindow(week);
        assertThat(picture(1)).isNotEqualTo(heapBefore);
        new Actions(browser).doubleClick(plot()).perform();
        assertThat(figure("Pauses"))
                .isEqualTo(Amounts.count(run.pauses().orElseThrow().count()));
        assertThat(figure("Share")).isEqualTo(Amounts.percent(run.pausedShare().orElseThrow()));
    }

    @Test
    void aZoomIntoAZgcLogGivesItsStalls() throws IOException {
        Path log = Samples.own("findings/allocation-stall.fires.log.gz");
        open(lens.format(lens.read(log), "html"));

        drag(-100, 250);

        JsonNode window = assertFiguresAreThoseOfTheWindow(log);
        assertThat(window.at("/cost/stalledMs").asDouble()).isPositive();
        assertShows("Stalled", window.at("/cost/stalledMs"));
    }

    @Test
    void aZoomIntoARecordingGivesItsFigures() throws IOException {
        Path recording = Samples.shared("samples/memory/jdk17-g1.leak-with-roots.jfr.gz");
        open(lens.format(lens.read(recording), "html"));

        drag(-200, 200);

        assertFiguresAreThoseOfTheWindow(recording);
    }

    @Test
    void goesToATimeAndAsksForTheDayIfThereAreSeveral() throws IOException {
        open(page);

        one(".tools input").sendKeys("14:32", Keys.ENTER);
        assertThat(one(".hint").getText()).contains("7 days");

        one(".tools input").clear();
        one(".tools input").sendKeys("2026-03-04 14:32", Keys.ENTER);
        assertThat(one(".tools output").getText()).isEqualTo("2026-03-04 14:32:00.000+01:00 to 14:33:00.000+01:00");
        assertFiguresAreThoseOfTheWindow(week);
        Pause longest = lens.analysis()
                .input(week)
                .from("2026-03-04T14:32")
                .to("14:33")
                .run()
                .runs()
                .get(0)
                .slowest()
                .get(0)
                .pause();
        assertThat(one(".pause-list tbody tr").getText())
                .contains(name(longest), Amounts.moment(longest.start().orElseThrow()));
        assertThat(one(".detail").getText())
                .contains(name(longest), "G1 Evacuation Pause", "Evacuate Collection Set 99%");
    }

    @Test
    void pointingNearASpikePicksItAtItsOwnTimeWithItsOwnHeap() throws IOException {
        open(page);
        Pause spike = run.slowest().get(0).pause();
        double place = (double) spike.start().orElseThrow().nanos()
                        / run.events().orElseThrow().durationNanos()
                - 0.5;

        new Actions(browser)
                .moveToElement(plot(), (int) (place * plot().getSize().getWidth()) + 6, 60)
                .click()
                .perform();

        String time = Amounts.moment(spike.start().orElseThrow());
        assertThat(all("[data-timeline] .readout"))
                .extracting(WebElement::getText)
                .containsExactly(
                        time + ": " + name(spike) + " (System.gc()), " + Amounts.duration(spike.durationNanos()),
                        time + ": " + name(spike) + ", 900 MB to 300 MB of 2.00 GB");
        assertThat(one(".detail h3").getText())
                .isEqualTo(name(spike) + ", " + Amounts.exactDuration(spike.durationNanos()));
    }

    @Test
    void findingsAndSlowestPausesLeadToTheChartAndBack() throws IOException {
        open(page);
        WebElement link = inSight(one(".finding .gc button"));
        String id = link.getText();

        link.click();
        assertThat(one(".detail h3").getText()).startsWith(id);
        assertThat(isInSight(one(".detail"))).isTrue();
        button("To the finding explicit-gc").click();
        assertThat(focused()).isEqualTo(link);

        WebElement row = inSight(all(".pause summary button").get(8));
        row.click();
        assertThat(one(".detail h3").getText())
                .startsWith(name(run.slowest().get(8).pause()));
        focused().sendKeys(Keys.ESCAPE);
        assertThat(focused()).isEqualTo(row);
        assertThat(isInSight(row)).isTrue();
    }

    @Test
    void anEpisodeZoomsAndTheZoomSurvivesALinkAndAReload() throws IOException {
        open(page);
        Episode burst = run.episodes().stream()
                .max(Comparator.comparingLong(Episode::pauses))
                .orElseThrow();
        String whole = one(".tools output").getText();

        button(Amounts.moment(burst.start())).click();
        assertThat(figure("Pauses")).isEqualTo(Amounts.count(burst.pauses()));
        String zoomed = one(".tools output").getText() + one(".detail h3").getText();
        await(() -> browser.getCurrentUrl().contains("from="));
        one("nav a[href='#section-2']").click();
        reload();

        assertThat(one(".tools output").getText() + one(".detail h3").getText()).isEqualTo(zoomed);
        browser.navigate().back();
        browser.navigate().back();
        await(() -> one(".tools output").getText().equals(whole));
    }

    @Test
    void zoomingByKeyboardKeepsTheSelectedPause() throws IOException {
        open(page);
        Pause spike = run.slowest().get(0).pause();

        one("[data-timeline] figure").sendKeys("l", "+".repeat(14));
        assertThat(one(".pause-list tbody tr").getText()).startsWith(name(spike));
        assertThat(Integer.parseInt(figure("Pauses"))).isLessThan(10);
        focused().sendKeys(Keys.ARROW_RIGHT);
        assertThat(one(".detail h3").getText()).startsWith("GC(" + (spike.id().orElseThrow() + 1) + ")");
        focused().sendKeys("0");
        assertThat(figure("Pauses"))
                .isEqualTo(Amounts.count(run.pauses().orElseThrow().count()));
    }

    @Test
    void aPhoneHasNavigationAndZoomsAndReadsByTouch() throws IOException {
        width(390);
        touch(true);
        open(page);
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(browser.executeScript("return document.documentElement.clientWidth"));
        String whole = figure("Pauses");

        fingers(List.of(0.4, 0.6), List.of(0.1, 0.9));
        await(() -> !figure("Pauses").equals(whole));
        fingers(List.of(0.5), List.of(0.5));

        WebElement readout = one("[data-timeline] .readout");
        await(() -> readout.getText().matches("(?s)2026-.*GC\\(.* m?s"));
        assertThat(readout.getDomProperty("scrollWidth")).isEqualTo(readout.getDomProperty("clientWidth"));
        assertThat(isInSight(one("nav a"))).isTrue();
        browser.executeScript("arguments[0].scrollLeft = 200", one(".pause-list .scroll"));
        assertThat(one(".pause-list tbody th").getLocation().getX())
                .isEqualTo(one(".pause-list .scroll").getLocation().getX());
    }

    @Test
    void theThemeReachesTheChartsAndIsRememberedButPrintIsLight() throws IOException {
        open(page);
        Object light = picture(0);

        one("#theme").click();
        Object dark = picture(0);
        reload();

        assertThat(picture(0)).isEqualTo(dark).isNotEqualTo(light);
        browser.executeScript("dispatchEvent(new Event('beforeprint'))");
        assertThat(picture(0)).isEqualTo(light);
    }

    @Test
    void beyondWhatFitsTheLongestOfEachSlotStaysAndThePageSaysSo() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(lens.read(week), saved);
        open(lens.format(
                lens.analysis()
                        .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                        .run(),
                "html"));

        assertThat(one(".thinning").getText()).contains("the longest pause of each");
        assertThat(figure("Pauses"))
                .isEqualTo(Amounts.count(run.pauses().orElseThrow().count()));
        assertThat(one(".range .figures").getText()).doesNotContain("p50");
        assertThat(one(".pause-list tbody tr").getText())
                .contains(Amounts.moment(run.slowest().get(0).pause().start().orElseThrow()));
    }

    @Test
    void aSummaryOfFormatOneKeepsItsCharts() throws IOException {
        open(lens.format(
                lens.read(Samples.root().resolve("acceptance/src/test/resources/saved/format-1-exact.summary")),
                "html"));

        assertThat(figure("Pauses")).isEqualTo("24");
        assertThat(all(".timed"))
                .extracting(plot -> plot.getDomAttribute("aria-label"))
                .containsExactly("Pauses", "Heap", "Survivors by age");
        assertThat(one(".thinning").getText()).contains("saved by 1.0");
    }

    /** Reads the input again with the options that the page offers, and returns that run's JSON. */
    private static JsonNode assertFiguresAreThoseOfTheWindow(Path input) throws IOException {
        String[] options = one(".range code").getText().split(" ");
        JsonNode window = JsonMapper.shared()
                .readTree(lens.format(
                        lens.analysis()
                                .input(input)
                                .from(options[1])
                                .to(options[3])
                                .run(),
                        "json"))
                .at("/runs/0");
        assertThat(window.at("/pauses/count").asLong()).isGreaterThan(2);
        assertThat(figure("Pauses"))
                .isEqualTo(Amounts.count(window.at("/pauses/count").asLong()));
        assertThat(figure("Share"))
                .isEqualTo(Amounts.percent(window.get("pausedShare").asDouble()));
        assertThat(figure("Heap after"))
                .isEqualTo(
                        Amounts.size(window.at("/heap/afterCollection/maxBytes").asLong()));
        Map.of("Total", "totalMs", "Longest", "maxMs", "p50", "p50Ms", "p90", "p90Ms", "p99", "p99Ms")
                .forEach((label, key) -> assertShows(label, window.get("pauses").get(key)));
        return window;
    }

    /** The page's percentiles are exact, and those of the report are within 0.1%. */
    private static void assertShows(String label, JsonNode millis) {
        assertThat(figure(label))
                .as(label)
                .isIn(DoubleStream.of(0.999, 1, 1.001)
                        .mapToObj(error -> Amounts.duration(Math.round(1e6 * error * millis.asDouble())))
                        .toList());
    }

    private static String figure(String label) {
        return browser.findElement(By.xpath("//div[@class='range']//dt[.='" + label + "']/following-sibling::dd"))
                .getText();
    }

    private static String name(Pause pause) {
        return "GC(" + pause.id().orElseThrow() + ") " + pause.kind();
    }

    private static WebElement plot() {
        return inSight(one("[data-timeline] .u-over"));
    }

    private static void drag(int fromMiddlePixels, int toMiddlePixels) {
        new Actions(browser)
                .moveToElement(plot(), fromMiddlePixels, 0)
                .clickAndHold()
                .moveByOffset(toMiddlePixels - fromMiddlePixels, 0)
                .release()
                .perform();
    }

    /** Puts fingers on the plot, moves them and lifts them. Places are fractions of its width. */
    private static void fingers(List<Double> down, List<Double> up) {
        JsonNode box = JsonMapper.shared().readTree((String)
                browser.executeScript("return JSON.stringify(arguments[0].getBoundingClientRect())", plot()));
        BiConsumer<String, List<Double>> send = (type, places) -> browser.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        IntStream.range(0, places.size())
                                .mapToObj(i -> Map.of(
                                        "id",
                                        i,
                                        "x",
                                        box.get("x").asDouble()
                                                + places.get(i)
                                                        * box.get("width").asDouble(),
                                        "y",
                                        box.get("y").asDouble() + 60))
                                .toList()));
        send.accept("touchStart", down);
        send.accept("touchMove", up);
        send.accept("touchEnd", List.of());
    }
}
