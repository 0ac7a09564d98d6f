package org.pauselens.acceptance.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.testsupport.Samples;

/** The parts of the HTML report other than its timeline, and what holds for all of it. */
class HtmlInBrowserTest extends InChromium {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";
    private static final long MS = 1_000_000;

    private static Report sample;

    @BeforeAll
    static void readTheSample() throws IOException {
        sample = lens.read(Samples.own("g1.log"));
    }

    @Test
    void foldedRowsOpen() throws IOException {
        open(lens.format(sample, "html"));
        WebElement table = one("table:has(.stand-in)");
        WebElement folded = table.findElement(By.cssSelector(".folded"));
        assertThat(folded.isDisplayed()).isFalse();

        inSight(table.findElement(By.cssSelector(".stand-in button"))).click();

        assertThat(folded.isDisplayed()).isTrue();
    }

    @Test
    void printHasTheFoldedEvidence() throws IOException {
        List<Finding> findings = IntStream.range(0, 5)
                .mapToObj(i -> Finding.builder("rule" + i, Severity.WARNING, "Found.")
                        .evidence(List.of("Proof " + i))
                        .build())
                .toList();
        Summary run = Summary.of(sample.runs().get(0))
                .diagnosed(
                        Map.of("rules", Verdict.found(findings.toArray(Finding[]::new))),
                        OptionalLong.empty(),
                        Map.of(),
                        List.of());
        open(lens.format(new ReportView(List.of(run), List.of(), List.of()), "html"));
        assertThat(one("main").getText()).doesNotContain("Proof 4");

        browser.executeScript("dispatchEvent(new Event('beforeprint'))");

        assertThat(one("main").getText()).contains("Proof 4");
    }

    @Test
    void theKeyboardOpensAPause() throws IOException {
        open(lens.format(sample, "html"));
        assertThat(one(".pause table").isDisplayed()).isFalse();
        one(".pause summary").sendKeys(Keys.ENTER);
        List<String> largest = sample.runs()
                .get(0)
                .slowest()
                .get(0)
                .largestPhase()
                .orElseThrow()
                .path();
        assertThat(one(".pause table").getText()).contains(largest.get(largest.size() - 1));
    }

    @Test
    void theFlameGraphZoomsAndIsSearchedAndShowsNamesAsText() throws IOException {
        Report report = lens.analysis()
                .events(context -> {
                    Run run = Run.builder("app").build();
                    RunListener listener = context.startRun(run);
                    Map.of("a.Page", 600L, "a.Cart", 300L, HOSTILE, 100L).forEach((type, bytes) -> {
                        CallStack stack = CallStack.of(List.of(
                                new StackTraceElement(type, "make", null, 1),
                                new StackTraceElement(bytes > 100 ? "a.Home" : "a.Job", "get", null, 1)));
                        listener.onEvent(
                                AllocationSample.weighed(Timestamp.ofUptime(0), stack, HOSTILE, 1, bytes, bytes));
                    });
                    listener.onEnd(run);
                })
                .run();
        open(lens.format(report, "html"));
        int whole = one(".flame button").getSize().getWidth();
        WebElement cart = one(".flame button[title^='a.Cart']");
        assertThat((double) cart.getSize().getWidth()).isCloseTo(0.3 * whole, withinPercentage(2));
        assertThat(all(".flame button"))
                .extracting(box -> box.getDomProperty("textContent"))
                .contains(HOSTILE + ".make");

        one(".flame-search input").sendKeys("home");
        assertThat(one(".flame-search output").getText()).isEqualTo("90.0% matches");
        assertThat(all(".flame .found")).hasSize(2);

        cart.click();
        assertThat(cart.getSize().getWidth())
                .isEqualTo(one(".flame button").getSize().getWidth());
        assertThat(one(".flame button[title^='a.Page']").isDisplayed()).isFalse();
        cart.sendKeys(Keys.ESCAPE);
        assertThat(one(".flame button[title^='a.Page']").isDisplayed()).isTrue();
    }

    @Test
    void hostileNamesAreShownAsText() throws IOException {
        Report report = lens.analysis()
                .events(context -> {
                    Run run = Run.builder(HOSTILE + ".log").build();
                    RunListener listener = context.startRun(run);
                    for (int i = 1; i <= 8; i++) {
                        listener.onEvent(Pause.builder(HOSTILE + " kind", i * MS)
                                .start(Timestamp.ofUptime(i * 100 * MS))
                                .phases(List.of(Phase.serial(HOSTILE + " phase", i * MS)))
                                .build());
                        listener.onEvent(AllocationStall.builder(50 * MS)
                                .thread(HOSTILE + " thread")
                                .start(Timestamp.ofUptime(i * 100 * MS))
                                .build());
                    }
                    listener.onEnd(run);
                })
                .run();
        open(lens.format(report, "html"));
        one("[data-timeline] figure").sendKeys(Keys.ARROW_RIGHT);
        assertThat(one("[data-timeline] .readout").getText()).contains(HOSTILE + " kind");
        assertThat(one("main").getText()).contains(HOSTILE + ".log", HOSTILE + " phase", HOSTILE + " thread");
        assertThat(all("img")).isEmpty();
    }

    @Test
    void fitsAPhoneAndFollowsTheColourScheme() throws IOException {
        width(360);
        open(lens.format(sample, "html"));
        assertThat(browser.executeScript(
                        "return document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .isEqualTo(true);
        String light = one("body").getCssValue("background-color");
        colourScheme("dark");
        assertThat(one("body").getCssValue("background-color")).isNotEqualTo(light);
        one("#theme").click();
        assertThat(one("body").getCssValue("background-color")).isEqualTo(light);
    }

    @Test
    void tablesAndIciclesNeedNoScript() throws IOException {
        scripts(false);
        load(lens.format(sample, "html"));
        assertThat(all("canvas")).isEmpty();
        assertThat(one("main").getText()).contains("All pauses", "Object Copy");
        assertThat(one(".icicle").isDisplayed()).isTrue();
    }
}
