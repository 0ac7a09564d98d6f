package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.json.JsonMapper;

/** The HTML report in headless Chromium, opened from a file. Every test also ends with a clean console and network. */
class HtmlInBrowserTest {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";
    private static final long MS = 1_000_000;

    @TempDir
    static Path folder;

    private static PauseLens lens;
    private static ChromeDriver browser;
    private static Report sample;

    @BeforeAll
    static void start() throws IOException {
        Path chromium = Needs.program("chromium", "chromium-browser", "google-chrome");
        Path driver = Needs.program("chromedriver");
        ChromeOptions options = new ChromeOptions().setBinary(chromium.toFile());
        // The sandbox cannot start as root or in most containers. No host name resolves, so the browser stays offline.
        options.addArguments(
                "--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND");
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.toFile())
                        .build(),
                options);
        lens = PauseLens.create();
        sample = lens.read(Samples.own("g1.log"));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
        if (lens != null) {
            lens.close();
        }
    }

    @BeforeEach
    void startAtADesk() {
        width(1280);
        scripts(true);
        colourScheme("light");
        browser.get("about:blank");
        browser.manage().logs().get(LogType.PERFORMANCE);
    }

    @AfterEach
    void nothingWentWrongAndNothingWasFetched() {
        assertThat(browser.manage().logs().get(LogType.BROWSER))
                .extracting(LogEntry::getMessage)
                .isEmpty();
        List<String> requests = browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> JsonMapper.shared().readTree(entry.getMessage()).get("message"))
                .filter(message -> message.get("method").asString().equals("Network.requestWillBeSent"))
                .map(message -> message.at("/params/request/url").asString())
                .filter(url -> !url.startsWith("data:"))
                .toList();
        assertThat(requests).containsExactly(browser.getCurrentUrl());
    }

    @Test
    void draggingZoomsEveryTimelineAndADoubleClickResets() throws IOException {
        open(lens.format(sample, "html"));
        List<WebElement> plots = all("[data-chart=timeline] .u-over");
        String whole = one(".tools output").getText();
        Object heapBefore = picture(1);
        browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", plots.get(0));
        new Actions(browser)
                .moveToElement(plots.get(0), -100, 0)
                .clickAndHold()
                .moveByOffset(100, 0)
                .moveByOffset(100, 0)
                .release()
                .perform();
        assertThat(seconds(one(".tools output").getText())).isBetween(0.15 * seconds(whole), 0.3 * seconds(whole));
        assertThat(picture(1)).isNotEqualTo(heapBefore);
        assertThat(all("[data-chart=timeline] .readout"))
                .as("the shared cursor")
                .hasSize(2)
                .noneMatch(readout -> readout.getText().isEmpty());
        new Actions(browser).doubleClick(plots.get(0)).perform();
        assertThat(one(".tools output").getText()).isEqualTo(whole);
    }

    @Test
    void theKeyboardReadsAndZoomsAChartAndOpensAPause() throws IOException {
        open(lens.format(sample, "html"));
        double whole = seconds(one(".tools output").getText());
        one("[data-chart=timeline] figure").sendKeys(Keys.ARROW_RIGHT, "+");
        assertThat(one("[data-chart=timeline] .readout").getText()).containsPattern("Young.* ms");
        assertThat(seconds(one(".tools output").getText())).isCloseTo(whole / 2, withinPercentage(1));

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
        one("[data-chart=timeline] figure").sendKeys(Keys.ARROW_RIGHT);
        assertThat(one("[data-chart=timeline] .readout").getText()).contains(HOSTILE + " kind");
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
        open(lens.format(sample, "html"));
        assertThat(all("canvas")).isEmpty();
        assertThat(one("main").getText()).contains("All pauses", "Object Copy");
        assertThat(one(".icicle").isDisplayed()).isTrue();
    }

    @Test
    void aDiffPlotsBothSides() throws IOException {
        open(lens.format(lens.diff(sample, sample), "html", Options.none()));
        one("[data-chart=percentiles] figure").sendKeys(Keys.ARROW_RIGHT);
        assertThat(one(".readout").getText()).containsPattern("Base .* ms, New .* ms");
    }

    private static void open(String html) throws IOException {
        browser.get(Files.writeString(Files.createTempFile(folder, "report", ".html"), html)
                .toUri()
                .toString());
    }

    private static WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private static Object picture(int plot) {
        return browser.executeScript(
                "return arguments[0].toDataURL()",
                all("[data-chart=timeline] canvas").get(plot));
    }

    /** The length of a range such as "1.5 s to 4 s". */
    private static double seconds(String range) {
        String[] words = range.split(" ");
        return Double.parseDouble(words[3]) - Double.parseDouble(words[0]);
    }

    private static void width(int pixels) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    private static void scripts(boolean enabled) {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !enabled));
    }

    private static void colourScheme(String scheme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }
}
