package org.pauselens.diagnoses.flags;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.histograms.ExactProvider;
import org.pauselens.summary.ActionCheck;
import org.pauselens.summary.fold.Summariser;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;

/** The catalog, through the host's check of actions. */
class HotSpotCatalogTest {
    private static Run.Builder run(String collector, String jdk) {
        Run.Builder run = Run.builder("gc.log").collector(collector).format("unified");
        return jdk.equals("?")
                ? run
                : run.jdkVersion(jdk).jdkFeature(Integer.parseInt(jdk.replaceFirst("^1\\.(\\d).*", "$1")));
    }

    private static String checked(Run.Builder builder, Action action) {
        Run run = builder.build();
        RunSummary summary = new Summariser(run, new ExactProvider()).finish();
        Finding finding = Finding.builder("any", Severity.WARNING, "Found.")
                .actions(List.of(action))
                .build();
        return new ActionCheck(run, new HotSpotCatalog().flagsOf(summary).orElseThrow())
                .applyTo(Verdict.found(finding)).findings().get(0).actions().stream()
                        .map(kept -> String.join(" ", kept.add())
                                + (kept.remove().isEmpty() ? "" : " / " + String.join(" ", kept.remove())))
                        .findFirst()
                        .orElse("dropped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            G1       | 25        | -XX:+UseCompactObjectHeaders           | -XX:+UseCompactObjectHeaders
            G1       | 21        | -XX:+UseCompactObjectHeaders           | dropped
            G1       | 27        | -XX:+UseCompactObjectHeaders           | dropped
            G1       | ?         | -XX:+UseCompactObjectHeaders           | dropped
            G1       | 17        | -XX:G1HeapRegionSize=64m               | dropped
            G1       | 1.8.0_472 | -XX:G1HeapRegionSize=64m               | dropped
            G1       | 21        | -XX:G1HeapRegionSize=64m               | -XX:G1HeapRegionSize=64m
            Parallel | 21        | -XX:G1HeapRegionSize=4m                | dropped
            G1       | 17        | -XX:G1NewSizePercent=2                 | -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=2
            G1       | 17        | -XX:MaxGCPauseMillis=200               | dropped
            Parallel | 11        | -XX:+ParallelRefProcEnabled            | -XX:+ParallelRefProcEnabled
            Parallel | 17        | -XX:+ParallelRefProcEnabled            | dropped
            G1       | 14        | -XX:-UseBiasedLocking                  | -XX:-UseBiasedLocking
            G1       | 18        | -XX:-UseBiasedLocking                  | dropped
            ZGC      | 22        | -XX:+ZGenerational                     | -XX:+ZGenerational
            ZGC      | 25        | -XX:+ZGenerational                     | dropped
            G1       | 26        | -XX:InitiatingHeapOccupancyPercent=60  | -XX:InitiatingHeapOccupancyPercent=60
            G1       | 27        | -XX:InitiatingHeapOccupancyPercent=60  | dropped
            G1       | 27        | -XX:G1IHOP=60                          | -XX:G1IHOP=60
            G1       | 25        | -XX:G1IHOP=60                          | dropped
            CMS      | 13        | -XX:+CMSScavengeBeforeRemark           | -XX:+CMSScavengeBeforeRemark
            Parallel | 1.8.0_45  | -XX:+ExitOnOutOfMemoryError            | dropped
            Parallel | 1.8.0_92  | -XX:+ExitOnOutOfMemoryError            | -XX:+ExitOnOutOfMemoryError
            Parallel | 1.7.0_80  | -XX:MetaspaceSize=128m                 | dropped
            Parallel | 17        | -XX:+UseG1GC                           | dropped
            G1       | 17        | -XX:+NoSuchFlag                        | dropped
            """)
    void anArgumentStaysOnlyIfThatJvmWouldStartWithItAndChange(
            String collector, String jdk, String argument, String kept) {
        assertThat(checked(run(collector, jdk), Action.of("Do.").adding(argument)))
                .isEqualTo(kept);
    }

    @Test
    void whatIsKnownToBeAbsentIsNotRemoved() {
        Action unpin = Action.of("Do.").removing(List.of("-Xmn8m"));
        assertThat(checked(run("G1", "17"), unpin)).isEqualTo(" / -Xmn8m");
        assertThat(checked(run("G1", "17").arguments(List.of("-Xmx1g")), unpin)).isEqualTo("dropped");
    }

    @Test
    void flagsMustAgreeWithEachOther() {
        Run.Builder fixed = run("G1", "17").arguments(List.of("-Xms1g", "-Xmx1g", "-XX:ConcGCThreads=4"));
        assertThat(checked(fixed, Action.of("Do.").adding("-Xmx512m"))).isEqualTo("dropped");
        assertThat(checked(fixed, JvmSettings.of(fixed.build()).resizeHeap("Do.", 512 << 20)))
                .isEqualTo("-Xms512m -Xmx512m");
        assertThat(checked(fixed, Action.of("Do.").adding("-XX:ParallelGCThreads=2")))
                .isEqualTo("dropped");
        Run.Builder serial = run("Serial", "17");
        assertThat(checked(serial, JvmSettings.of(serial.build()).changeCollector("Do.", "G1")))
                .isEqualTo("-XX:+UseG1GC / -XX:+UseSerialGC");
    }

    @ParameterizedTest
    @CsvSource({
        "MaxPermSize, OBSOLETE OBSOLETE REFUSED REFUSED REFUSED",
        "UseConcMarkSweepGC, LIVE DEPRECATED REFUSED REFUSED REFUSED",
        "MaxRAMFraction, LIVE DEPRECATED DEPRECATED DEPRECATED REFUSED",
        "G1ConcRefinementGreenZone, LIVE LIVE LIVE OBSOLETE REFUSED",
        "ZGenerational, REFUSED REFUSED REFUSED LIVE OBSOLETE",
        "PrintGCDetails, LIVE DEPRECATED DEPRECATED DEPRECATED DEPRECATED"
    })
    void theTableHasEachStageOfLife(String flag, String stages) {
        assertThat(Stream.of(8, 11, 17, 21, 25)
                        .map(jdk -> FlagTable.row(flag, jdk).stage().name()))
                .containsExactly(stages.split(" "));
    }

    /** Builds differ in a few flags, so this looks only at those of G1 and of the heap. */
    @ParameterizedTest
    @ValueSource(ints = {8, 11, 17, 21, 25})
    void anInstalledJdkListsTheFlagsThatTheTableGivesIt(int feature) throws Exception {
        String listing = Command.run(
                        Needs.jdk(feature).resolve("bin/java"),
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:+PrintFlagsFinal",
                        "-version")
                .out();
        List<String> live = FlagTable.names()
                .filter(name -> name.matches("G1.*(Percent|Size|Target)|.*HeapSize|.*GCThreads"))
                .filter(name -> FlagTable.row(name, feature).stage() == FlagTable.Stage.LIVE)
                .toList();
        assertThat(live).hasSizeGreaterThan(15).allMatch(name -> listing.contains(" " + name + " "));
    }
}
