package org.pauselens.acceptance.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Needs;
import tools.jackson.databind.json.JsonMapper;

/** Tests of a page in headless Chromium, opened from a file. Every one also ends with a clean console and network. */
abstract class InChromium {
    private static final String BLANK = "about:blank";

    @TempDir
    static Path folder;

    static PauseLens lens;
    static ChromeDriver browser;

    @BeforeAll
    static void startBrowser() {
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
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
            browser = null;
            lens.close();
        }
    }

    @BeforeEach
    void startAtADesk() {
        browser.get(BLANK);
        width(1280);
        touch(false);
        scripts(true);
        colourScheme("light");
        browser.manage().logs().get(LogType.PERFORMANCE);
    }

    @AfterEach
    void nothingWentWrongAndNothingWasFetched() {
        if (browser.getCurrentUrl().equals(BLANK)) {
            return; // The test was skipped, or failed, before it opened a page.
        }
        assertThat(browser.manage().logs().get(LogType.BROWSER))
                .extracting(LogEntry::getMessage)
                .isEmpty();
        List<String> requests = browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> JsonMapper.shared().readTree(entry.getMessage()).get("message"))
                .filter(message -> message.get("method").asString().equals("Network.requestWillBeSent"))
                .map(message -> message.at("/params/request/url").asString())
                .filter(url -> !url.startsWith("data:"))
                .toList();
        assertThat(requests).containsOnly(browser.getCurrentUrl().replaceFirst("#.*", ""));
        browser.executeScript("localStorage.clear()");
    }

    static void open(String html) throws IOException {
        load(html);
        awaitCharts();
    }

    static void load(String html) throws IOException {
        browser.get(Files.writeString(Files.createTempFile(folder, "report", ".html"), html)
                .toUri()
                .toString());
    }

    static void reload() {
        browser.navigate().refresh();
        awaitCharts();
    }

    private static void awaitCharts() {
        await(() -> !all("body[data-ready]").isEmpty());
    }

    static void await(BooleanSupplier condition) {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadlineNanos)
                    .as(() -> browser.manage()
                            .logs()
                            .get(LogType.BROWSER)
                            .getAll()
                            .toString())
                    .isNegative();
            LockSupport.parkNanos(20_000_000);
        }
    }

    static WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    static WebElement inSight(WebElement element) {
        browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        return element;
    }

    static boolean isInSight(WebElement element) {
        return (Boolean) browser.executeScript(
                "const box = arguments[0].getBoundingClientRect(); return box.bottom > 0 && box.top < innerHeight",
                element);
    }

    static WebElement focused() {
        return browser.switchTo().activeElement();
    }

    static WebElement button(String text) {
        return inSight(browser.findElement(By.xpath("//button[starts-with(., '" + text + "')]")));
    }

    static Object picture(int plot) {
        return browser.executeScript(
                "return arguments[0].toDataURL()", all("[data-timeline] canvas").get(plot));
    }

    static void width(int pixels) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    static void touch(boolean enabled) {
        browser.executeCdpCommand(
                "Emulation.setTouchEmulationEnabled", Map.of("enabled", enabled, "maxTouchPoints", 2));
    }

    static void scripts(boolean enabled) {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !enabled));
    }

    static void colourScheme(String scheme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }
}
