package org.pauselens.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

class SinksTest {
    private static final Run RUN = Run.builder("gc.log").build();
    private static final Pause PAUSE = Pause.builder("Young", 5_250_000)
            .id(7)
            .start(Timestamp.of(1_500_000_000, 1_700_000_000_000_000_000L, ZoneOffset.ofHours(2)))
            .cause("Allocation Failure")
            .heap(Occupancy.of(3 << 20, 1 << 20, 8 << 20))
            .workers(2)
            .phases(List.of(
                    Phase.serial("Evacuate", 4_000_000)
                            .withChildren(List.of(Phase.parallel(
                                            "Copy",
                                            WorkerValues.of(
                                                    List.of(OptionalLong.of(1_000_000), OptionalLong.of(2_125_000))))
                                    .withItems(List.of(WorkItem.of("Cards", WorkerValues.of(2, 1, 2, 3)))))),
                    Phase.serial("Other", -200_000)))
            .build();

    @TempDir
    Path folder;

    static List<PhaseTimeSink> sinks() {
        return ServiceLoader.load(PhaseTimeSink.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    @Test
    void csvHasARowForEachPauseAndPhase() throws IOException {
        String pause = "1,gc.log,1,7,1500.0,2023-11-15T00:13:20+02:00,Young,Allocation Failure,";
        assertThat(written(
                                new CsvSink(),
                                Options.none(),
                                PAUSE,
                                Pause.builder("Full", 1).build())
                        .split("\r\n"))
                .allSatisfy(row -> assertThat(row.split(",", -1)).hasSize(22))
                .hasSize(6)
                .endsWith(
                        pause + "0,,,5.25,,2,,,,3145728,1048576,8388608,,",
                        pause + "1,Evacuate,Evacuate,4.0,true,,,,,,,,,",
                        pause + "2,Evacuate > Copy,Copy,1.5625,true,2,1.0,2.125,3.125,,,,,Cards=3",
                        pause + "1,Other,Other,-0.2,true,,,,,,,,,",
                        "1,gc.log,2,,,,Full,,0,,,0.000001,,,,,,,,,,");
    }

    static List<Arguments> cells() {
        return List.of(
                Arguments.of("=1+1", "'=1+1"),
                Arguments.of("+1", "'+1"),
                Arguments.of("-1", "'-1"),
                Arguments.of("@SUM(A1)", "'@SUM(A1)"),
                Arguments.of(" =1", " '=1"),
                Arguments.of("\t1", "\"'\t1\""),
                Arguments.of("a;=1", "\"a;'=1\""),
                Arguments.of("a,\"b\"\nc", "\"a,\"\"b\"\"\nc\""),
                Arguments.of("Non-Young \u00e9", "Non-Young \u00e9"));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void csvKeepsTextAsText(String name, String cell) throws IOException {
        Pause pause = Pause.builder(name, 0)
                .cause(name)
                .phases(List.of(Phase.serial(name, 0)))
                .build();
        assertThat(written(new CsvSink(), Options.none(), pause))
                .contains(String.join(",", "", cell, cell, "1", cell, cell, "0.0"));
    }

    @Test
    void hotspotPrintsAsManyDecimalsAsItTakes() throws IOException {
        assertThat(written(new HotSpotSink(), Options.none(), PAUSE)
                        .replace("[2023-11-15T00:13:20.005+0200][1.505s]", ""))
                .isEqualTo("""
                [2023-11-15T00:13:20.000+0200][1.500s][info][gc,start] GC(7) Pause Young (Allocation Failure)
                [2023-11-15T00:13:20.000+0200][1.500s][info][gc,task ] GC(7) Using 2 workers of 2 for evacuation
                [info][gc,phases] GC(7)   Evacuate: 4.0ms
                [debug][gc,phases] GC(7)     Copy (ms):                     Min: 1.000, Avg: 1.562, Max: 2.125, Diff: 1.125, Sum: 3.125, Workers: 2
                [trace][gc,phases,task] GC(7)                                    1.000 2.125
                [debug][gc,phases     ] GC(7)       Cards:                         Min: 1, Avg:  1.5, Max: 2, Diff: 1, Sum: 3, Workers: 2
                [info ][gc,phases     ] GC(7)   Other: -0.2ms
                [info ][gc            ] GC(7) Pause Young (Allocation Failure) 3M->1M(8M) 5.250ms
                """);
    }

    @Test
    void hotspotTakesALevelAndFixedDecimals() throws IOException {
        assertThat(written(new HotSpotSink(), Options.of("level", "info"), PAUSE))
                .contains("Evacuate")
                .doesNotContain("Copy");
        assertThat(written(new HotSpotSink(), Options.of("level", "debug").with("decimals", "1"), PAUSE))
                .contains("Min:  1.0, Avg:  1.6, Max:  2.1")
                .doesNotContain("trace");
    }

    @Test
    void hotspotLetsNoNameStartALine() throws IOException {
        Pause pause = Pause.builder("Young\n\u001b[0m", 0)
                .phases(List.of(Phase.serial("2: a\rb", 0)))
                .build();
        assertThat(written(new HotSpotSink(), Options.none(), pause).lines())
                .hasSize(3)
                .allMatch(line -> line.startsWith("[info]") && !line.contains("\u001b"))
                .anyMatch(line -> line.endsWith("  Phase 2; a?b: 0.0ms"));
    }

    @ParameterizedTest
    @CsvSource({"level, loud", "decimals, 7", "colour, red"})
    void hotspotRefusesWrongOptionsBeforeItWrites(String key, String value) {
        assertThatThrownBy(() -> written(new HotSpotSink(), Options.of(key, value)))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(key);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @MethodSource("sinks")
    void anUnfinishedSessionLeavesTheOldFile(PhaseTimeSink sink) throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        try (PhaseTimeSink.Session session = sink.open(SinkContext.standalone(Options.of("file", file.toString())))) {
            session.startRun(RUN).onEvent(PAUSE);
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    private String written(PhaseTimeSink sink, Options options, Pause... pauses) throws IOException {
        Path file = folder.resolve("out");
        try (PhaseTimeSink.Session session = sink.open(SinkContext.standalone(options.with("file", file.toString())))) {
            RunListener listener = session.startRun(RUN);
            Stream.of(pauses).forEach(listener::onEvent);
            listener.onEnd(RUN);
            session.finish();
        }
        return Files.readString(file);
    }
}
