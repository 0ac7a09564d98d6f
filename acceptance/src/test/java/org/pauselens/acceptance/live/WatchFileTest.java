package org.pauselens.acceptance.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.Rule;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

@Timeout(600)
class WatchFileTest {
    @TempDir
    Path folder;

    private static String pause(int id) {
        return "[" + (id + 1) + ".000s][info][gc] GC(" + id
                + ") Pause Young (Normal) (G1 Evacuation Pause) 20M->2M(64M) 1.500ms\n";
    }

    private static void append(Path log, String text) throws IOException {
        Files.writeString(log, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    @Test
    void followsThroughRenamingTruncationAndARestart() throws Exception {
        Path log = Files.writeString(folder.resolve("gc.log"), "[0.010s][info][gc] Using G1\n" + pause(10));
        Path report = folder.resolve("report.json");
        try (Watcher watcher = new Watcher(folder, "-o", report, log)) {
            watcher.awaitText("GC\\(10\\)");
            Files.move(log, folder.resolve("gc.log.0"));
            append(log, pause(11));
            watcher.awaitText("GC\\(11\\)");
            Files.writeString(log, "[0.010s][info][gc] Using G1\n" + pause(0));
            watcher.awaitText("GC\\(0\\)");
            append(log, pause(1));

            Command done = watcher.interrupt();

            assertThat(done.status()).as(done.err()).isZero();
            assertThat(done.out().lines())
                    .hasSize(4)
                    .startsWith("10.999s  GC(10)     1.500 ms  Young (Normal) (G1 Evacuation Pause)  20M->2M");
            assertThat(new ObjectMapper().readTree(report.toFile()).get("runs"))
                    .extracting(run -> run.at("/pauses/count").asInt())
                    .containsExactly(2, 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"openj9.log, <exclusive-start, 4", "native-image.log, [, 4"})
    void followsTheLogOfAnotherVm(String sample, String pauseStart, int pauses) throws Exception {
        String text = Files.readString(Samples.own("other-vms/" + sample));
        int last = text.lastIndexOf(pauseStart);
        Path log = Files.writeString(folder.resolve("gc.log"), text.substring(0, last));
        try (Watcher watcher = new Watcher(folder, log)) {
            watcher.awaitText("Young");
            append(log, text.substring(last));
            watcher.awaitText("61\\.000 ms");

            assertThat(watcher.interrupt().out()).contains("\n" + pauses + " pauses took");
        }
    }

    @Test
    void takesUpAPluginThatIsDroppedIn() throws Exception {
        Path log = Files.writeString(folder.resolve("gc.log"), pause(0));
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path jar = new JarBuilder().source("""
                        package acme;
                        import org.pauselens.api.spi.*;
                        public class Late implements Rule {
                            public String name() { return "late"; }
                            public Check start(RuleContext context) {
                                System.err.println("the late rule has started");
                                return summary -> Verdict.clear();
                            }
                        }
                        """).service(Rule.class, "acme.Late").writeTo(folder.resolve("late.jar"));
        try (Watcher watcher = new Watcher(folder, "--plugins", plugins, log)) {
            watcher.awaitText("GC\\(0\\)");
            Files.move(jar, plugins.resolve("late.jar"));
            watcher.awaitText("plugin late: active");
            Thread.sleep(300); // A reading looks for new rules four times a second at most.
            append(log, pause(1));
            watcher.awaitText("GC\\(1\\)");
            assertThat(watcher.interrupt().err()).contains("the late rule has started");
        }
    }

    @Test
    void aPipeIsWatchedToItsEndAndGivesTheReportOfTheFile() throws Exception {
        Path log = Samples.own("g1.log");
        try (Watcher watcher = new Watcher(folder, "--format", "json", "-")) {
            try (OutputStream pipe = watcher.process.getOutputStream()) {
                Files.copy(log, pipe);
            }
            JsonNode watched = new ObjectMapper().readTree(watcher.end().out()).at("/runs/0");
            JsonNode read = new ObjectMapper()
                    .readTree(Product.run("report", "--format", "json", log).out())
                    .at("/runs/0");
            assertThat(watched.required("pauses")).isEqualTo(read.required("pauses"));
            assertThat(watched.required("phases")).isEqualTo(read.required("phases"));
        }
    }

    @Test
    void aTerminalGetsAViewThatFitsItAndThenTheReport() throws Exception {
        ProcessBuilder builder = Product.process("watch", Samples.own("g1.log"));
        builder.environment()
                .putAll(Map.of("PAUSELENS_OPTS", "-Dpauselens.out.tty=true", "TERM", "xterm", "NO_COLOR", "1"));
        try (Watcher watcher = new Watcher(folder, builder)) {
            String frame = watcher.awaitText("Watching[^\r]*Last minute[^\r]*Advice[^\r]*\033\\[\\d+A");
            assertThat(frame)
                    .contains("p99", "Recent pauses")
                    .endsWith("[" + (frame.lines().count() - 1) + "A");
            String out = watcher.interrupt().out();
            assertThat(out.substring(out.lastIndexOf('\033'))).contains("Where the pause time went");
        }
    }

    @Test
    void aQuestionMarkShowsTheHelpAndQEndsWithTheReportAndTheTerminalAsItWas() throws Exception {
        String watch = Product.process().command().get(0) + " watch " + Samples.own("g1.log");
        ProcessBuilder builder = Product.process()
                .command(
                        Needs.program("script").toString(),
                        "-qec",
                        "stty rows 24 cols 70; stty -g; " + watch + "; stty -g",
                        "/dev/null");
        builder.environment().putAll(Map.of("TERM", "xterm", "NO_COLOR", "1"));
        try (Watcher watcher = new Watcher(folder, builder)) {
            OutputStream keys = watcher.process.getOutputStream();
            watcher.awaitText("Whole run");
            keys.write('?');
            keys.flush();
            watcher.awaitText("shows and hides this help");
            keys.write('q');
            keys.flush();

            String out = watcher.end().out();

            List<String> report = out.substring(out.lastIndexOf('\033')).lines().toList();
            assertThat(report)
                    .contains("Where the pause time went")
                    .endsWith(out.lines().findFirst().orElseThrow());
            assertThat(report.subList(1, report.size() - 1))
                    .allMatch(line -> line.length() <= 70 || line.contains("-X"));
        }
    }

    @Test
    void saysWhatIsWrongWithTheFileOrTheOptions() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "no log\n");
        assertFails(3, "no GC data", "--duration", "100ms", notes);
        assertFails(3, "gone.log: no such file", folder.resolve("gone.log"));
        assertFails(3, "is a folder", folder);
        assertFails(2, "is an input too", "-o", notes, notes);
        assertFails(2, "is not [HOST:]PORT", "--prometheus", "localhost", notes);
        assertFails(2, "name one process id or log file");
    }

    private void assertFails(int status, String message, Object... arguments) throws Exception {
        try (Watcher watcher = new Watcher(folder, arguments)) {
            Command done = watcher.end();
            assertThat(done.err()).contains(message);
            assertThat(done.status()).isEqualTo(status);
        }
    }
}
