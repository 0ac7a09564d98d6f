package org.pauselens.acceptance.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A smoke test in Firefox, which is driven over its own WebDriver BiDi socket, since Debian has no geckodriver. */
@Timeout(120)
class PageInFirefoxTest {
    private static final String EXPLORE = """
            (async () => {
              while (!("ready" in document.body.dataset)) await new Promise((done) => setTimeout(done, 20));
              const text = (selector) => document.querySelector(selector).textContent;
              const whole = text(".range .value");
              document.querySelector(".pause summary button").click();
              document.querySelector("[aria-label='Zoom in']").click();
              const canvas = document.querySelector("[data-timeline] canvas");
              const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
              const hasBlue = pixels.some((red, i) => i % 4 === 0 && pixels[i + 2] > red + 100);
              return [whole, text(".range .value") < 24, text(".detail h3"), hasBlue].join("|");
            })()""";

    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    @Test
    void drawsZoomsAndShowsAPause() throws Exception {
        Path page = folder.resolve("report.html");
        try (PauseLens lens = PauseLens.create()) {
            Files.writeString(page, lens.format(lens.read(Samples.own("g1.log")), "html"));
        }
        Process firefox = start();
        try {
            WebSocket socket = connect(firefox);
            ask(socket, "session.new", Map.of("capabilities", Map.of()));
            String tab = ask(socket, "browsingContext.getTree", Map.of())
                    .at("/contexts/0/context")
                    .asString();
            ask(
                    socket,
                    "browsingContext.navigate",
                    Map.of("context", tab, "url", page.toUri().toString(), "wait", "complete"));

            JsonNode seen = ask(
                    socket,
                    "script.evaluate",
                    Map.of("expression", EXPLORE, "awaitPromise", true, "target", Map.of("context", tab)));

            assertThat(seen.at("/result/value").asString(""))
                    .as(seen.toString())
                    .isEqualTo("24|true|GC(3) Young (Normal), 8.457 ms|true");
        } finally {
            List<ProcessHandle> family = Stream.concat(firefox.descendants(), Stream.of(firefox.toHandle()))
                    .toList();
            family.forEach(ProcessHandle::destroyForcibly);
            firefox.waitFor();
        }
    }

    private Process start() throws IOException {
        Path profile = Files.createDirectory(folder.resolve("profile"));
        // No host name resolves, so the browser stays offline.
        Files.writeString(profile.resolve("user.js"), "user_pref(\"network.dns.disabled\", true);\n");
        ProcessBuilder builder = new ProcessBuilder(
                Needs.program("firefox-esr", "firefox").toString(),
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "0");
        builder.environment().put("HOME", folder.toString());
        return builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("firefox.txt").toFile())
                .start();
    }

    private WebSocket connect(Process firefox) throws Exception {
        Matcher address = Pattern.compile("BiDi listening on (ws://\\S+)\n").matcher("");
        while (!address.reset(Files.readString(folder.resolve("firefox.txt"))).find()) {
            assertThat(firefox.waitFor(50, TimeUnit.MILLISECONDS))
                    .as("Firefox has ended")
                    .isFalse();
        }
        StringBuilder message = new StringBuilder();
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean isLast) {
                message.append(part);
                if (isLast) {
                    answers.add(message.toString());
                    message.setLength(0);
                }
                return WebSocket.Listener.super.onText(socket, part, isLast);
            }
        };
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.group(1) + "/session"), listener)
                .get();
    }

    private JsonNode ask(WebSocket socket, String method, Map<String, ?> parameters) throws Exception {
        socket.sendText(
                        JsonMapper.shared().writeValueAsString(Map.of("id", 1, "method", method, "params", parameters)),
                        true)
                .get();
        JsonNode answer = JsonMapper.shared().readTree(answers.take());
        assertThat(answer.get("type").asString()).as(answer.toString()).isEqualTo("success");
        return answer.get("result");
    }
}
