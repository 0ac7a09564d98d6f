package org.pauselens.acceptance.othervms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.summary.ConcurrentSummary;

class OpenJ9LogsTest {
    private static final long MB = 1 << 20;

    private static String scavenges(int count) {
        return VerboseGcText.gencon().scavenges(count).toString();
    }

    @Test
    void aPauseHasItsUptimeAndSizesWithoutTheSurvivorHalf() throws IOException {
        TextReading read = new TextReading(scavenges(2));

        Pause pause = read.pauses.get(1);
        assertThat(pause.start().orElseThrow().uptimeNanos()).hasValue(2_000_000_000);
        assertThat(pause.start().orElseThrow().isOffsetKnown()).isFalse();
        assertThat(pause.heap()).hasValue(Occupancy.of(228 * MB, 108 * MB, 1024 * MB));
        assertThat(pause.spaces()).containsEntry("Young", Occupancy.of(128 * MB, 8 * MB, 128 * MB));
        assertThat(pause.cpu()).hasValue(CpuTimes.of(30_000_000, 0, 10_000_000));
        assertThat(pause.phases()).containsExactly(Phase.serial("scavenge", 10_000_000));
        assertThat(read.only().run().arguments()).hasValue(List.of("-Xmnx256m"));
        assertThat(read.only().warnings()).isEmpty();
    }

    @Test
    void concurrentWorkIsNoPhaseOfThePauseThatEndsIt() throws IOException {
        VerboseGcText log = VerboseGcText.gencon();
        log.stop(0.5, () -> log.line("<cycle-start id=\"3\" type=\"global\" />"));
        log.stop(40, () -> {
            log.line("<concurrent-end type=\"global mark\" contextid=\"3\">");
            log.line("<gc-op type=\"trace\" timems=\"900.000\" />\n</concurrent-end>\n<concurrent-global-final />");
            log.collection("global", "sweep", 40, "");
            log.line("<cycle-end type=\"global\" contextid=\"3\" />");
        });

        TextReading read = new TextReading(log.toString());

        assertThat(read.pauses).extracting(Pause::kind).containsExactly("Initial Mark", "Remark");
        assertThat(read.pauses.get(1).phases()).extracting(Phase::name).containsExactly("sweep");
        assertThat(read.only().concurrent())
                .extracting(ConcurrentSummary::name)
                .containsExactlyInAnyOrder("Concurrent global mark", "Concurrent Mark Cycle");
        assertThat(read.only().liveSet().orElseThrow().bytes()).isEqualTo(108 * MB);
    }

    @Test
    void otherOutputUnknownElementsAndLineEndsChangeNothing() throws IOException {
        String log = scavenges(3);
        List<Pause> plain = new TextReading(log).pauses;

        assertThat(new TextReading(log.replace("\n", "\r")).pauses).isEqualTo(plain);
        assertThat(new TextReading(log.replace("\n", "\r\n")).pauses).isEqualTo(plain);
        assertThat(new TextReading(log.replace("\n", "\nINFO a < b && <html> \"x\n<novel id=\"1\">\n")).pauses)
                .isEqualTo(plain);
        assertThat(new TextReading(log.replace("\n", "\nweb-1 | ")).pauses).isEqualTo(plain);
        assertThat(new TextReading("The program is starting up\n".repeat(500) + log).pauses)
                .isEqualTo(plain);
    }

    @Test
    void aLogCutInAPauseLosesOnlyThatPauseAndSaysSo() throws IOException {
        String log = scavenges(3);
        for (int end = log.lastIndexOf("<exclusive-start") + 20; end < log.lastIndexOf("/>"); end += 97) {
            TextReading read = new TextReading(log.substring(0, end));

            assertThat(read.counts()).containsExactly(2L);
            assertThat(read.only().warnings()).isNotEmpty();
        }
    }

    @Test
    void aDamagedEndMakesTheRunIncompleteAndADamagedSizeIsAbsent() throws IOException {
        TextReading lostEnd = new TextReading(scavenges(3).replaceFirst("durationms=\"10.000\" />", "durationms=\"1"));
        TextReading lostSize = new TextReading(scavenges(3).replaceFirst("type=\"survivor\"", "type=survivor"));

        assertThat(lostEnd.counts()).containsExactly(2L);
        assertThat(lostEnd.only().coverage().isComplete()).isFalse();
        assertThat(lostSize.pauses)
                .extracting(pause -> pause.heap().isPresent())
                .containsExactly(false, true, true);
    }

    @Test
    void rotatedFilesAreJoinedByTheirIdsAndAMissingOneIsAGap() throws IOException {
        VerboseGcText log = VerboseGcText.gencon();
        String first = log.scavenges(2).rotate();
        String second = log.scavenges(3).rotate();
        String third = log.scavenges(4).rotate();

        TextReading whole = new TextReading(third, first, second, first);
        TextReading holed = new TextReading(third, first);

        assertThat(whole.counts()).containsExactly(9L);
        assertThat(whole.only().coverage().isComplete()).isTrue();
        assertThat(holed.counts()).containsExactly(6L);
        assertThat(holed.only().coverage().isComplete()).isFalse();
        assertThat(holed.pauses.get(5).start().orElseThrow().uptimeNanos()).hasValue(9_000_000_000L);
        assertThat(new TextReading(second).pauses.get(0).start().orElseThrow().uptimeNanos())
                .isEmpty();
    }

    @Test
    void eachJvmIsARunInOneFileOrInSeveral() throws IOException {
        String later =
                new VerboseGcText("gencon", "2026-03-01T09:00:01").scavenges(3).toString();

        assertThat(new TextReading(scavenges(2), later).counts()).containsExactly(2L, 3L);
        assertThat(new TextReading(scavenges(2) + later).counts()).containsExactly(2L, 3L);
    }

    @Test
    void aLeapOfTheDatesIsNoGap() throws IOException {
        TextReading read = new TextReading(scavenges(3).replace("T09:00:03", "T10:00:03"));

        assertThat(read.only().elapsedNanos()).hasValue(3_010_000_000L);
        assertThat(read.only().coverage().isComplete()).isTrue();
    }

    @Test
    void balancedIsReadAndMarkedExperimental() throws IOException {
        TextReading read = new TextReading(new VerboseGcText("balanced", "2026-03-01T09:00:00")
                .collect(1, "partial gc", "copy forward", 9, "")
                .collect(1, "global mark phase", "mark increment", 2, "")
                .collect(1, "global garbage collect", "global mark", 90, "")
                .toString());

        assertThat(read.pauses).extracting(Pause::kind).containsExactly("Young", "Mark Increment", "Full");
        assertThat(read.only().warnings()).singleElement().asString().contains("balanced", "experimental");
    }

    @Test
    void metronomeAndTheOldFormatAreRefusedByName() {
        assertThatThrownBy(() -> new TextReading(new VerboseGcText("metronome", "2026-03-01T09:00:00").toString()))
                .hasMessageContaining("metronome");
        assertThatThrownBy(() -> new TextReading(
                        "<verbosegc version=\"1\">\n<af type=\"tenured\" id=\"1\" intervalms=\"0.000\">\n"))
                .hasMessageContaining("old format");
    }

    @Test
    void noEntityIsExpanded(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("duration"), "77.000");
        String doctype = "<!DOCTYPE verbosegc [<!ENTITY a SYSTEM \"" + file.toUri() + "\"><!ENTITY b \"88.000\">]>\n";
        String log = scavenges(3).replaceFirst("10.000\" />", "&a;\" />").replaceFirst("10.000\" />", "&b;\" />");

        assertThat(new TextReading(doctype + log).pauses)
                .extracting(Pause::durationNanos)
                .containsExactly(10_000_000L);
    }
}
