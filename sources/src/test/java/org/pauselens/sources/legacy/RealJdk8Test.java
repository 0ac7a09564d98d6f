package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.RecordedRun;

/**
 * Reads what a real JDK 8 writes, and compares it with a plain count of titles. Set {@code JAVA8_HOME} to run it.
 */
class RealJdk8Test {
    private static final String WORKLOAD = """
            public class Workload {
                public static void main(String[] arguments) {
                    Object[] live = new Object[12_000];
                    for (int i = 0; i < 300_000; i++) {
                        live[(int) (i * 7919L % live.length)] = new byte[1000];
                        if (i == 150_000) {
                            System.gc();
                        }
                    }
                    System.out.println("finished");
                }
            }
            """;

    private static final String QUIET = "-XX:+PrintGCDetails -XX:+PrintGCApplicationStoppedTime";
    private static final String NOISY = QUIET + " -XX:+PrintGCDateStamps -XX:+PrintGCID -XX:+PrintTenuringDistribution"
            + " -XX:+PrintHeapAtGC -XX:+PrintGCApplicationConcurrentTime -XX:+PrintAdaptiveSizePolicy"
            + " -XX:+PrintReferenceGC -XX:+PrintTLAB -XX:+PrintPLAB -XX:+PrintPromotionFailure -XX:PrintFLSStatistics=1"
            + " -XX:PrintCMSStatistics=1 -XX:+UnlockExperimentalVMOptions -XX:G1LogLevel=finest"
            + " -XX:+PrintClassHistogramBeforeFullGC -XX:+PrintParallelOldGCPhaseTimes";

    private static final Pattern TITLE = Pattern.compile("\\[(Full GC \\(|GC \\(|GC pause|GC remark|GC cleanup)");
    private static final Pattern REMARK_OR_SCAVENGE = Pattern.compile("\\[GC \\(CMS Final Remark");
    private static final Pattern REMARK = Pattern.compile("CMS-remark: ");

    @TempDir
    static Path folder;

    private static Path java;

    @BeforeAll
    static void compile() throws Exception {
        Path home = Needs.jdk(8);
        java = home.resolve("bin/java");
        Path source = Files.writeString(folder.resolve("Workload.java"), WORKLOAD);
        assertThat(Command.run(home.resolve("bin/javac"), source).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Serial, -XX:+UseSerialGC",
        "Serial, -XX:+UseParNewGC",
        "Parallel, -XX:+UseParallelGC",
        "Parallel, -XX:+UseParallelGC -XX:-UseParallelOldGC",
        "CMS, -XX:+UseConcMarkSweepGC -XX:+CMSScavengeBeforeRemark",
        "CMS, -XX:+UseConcMarkSweepGC -XX:+CMSIncrementalMode -XX:-UseParNewGC",
        "G1, -XX:+UseG1GC"
    })
    void everyPauseIsFoundAndTheyFitInTheStoppedTime(String collector, String collectorFlags) throws Exception {
        for (String printFlags : List.of(QUIET, NOISY)) {
            Path log = folder.resolve("gc.log");
            String flags = "-Xmx32m -XX:ParallelGCThreads=2 " + collectorFlags + " " + printFlags;
            List<String> words = new ArrayList<>(List.of(java.toString(), "-Xloggc:" + log, "-cp", folder.toString()));
            words.addAll(List.of(flags.split(" ")));
            words.add("Workload");
            // The exit status is no concern here: with some of these flags CMS's thread can crash while the JVM exits.
            assertThat(Command.run(new ProcessBuilder(words).directory(folder.toFile()))
                            .out())
                    .contains("finished");
            String text = Files.readString(log);
            int scavenges = count(REMARK_OR_SCAVENGE, text) - count(REMARK, text);

            RecordedRun run = Logs.run(text);

            assertThat(run.run().collector()).contains(collector);
            assertThat(run.run().jdkFeature()).hasValue(8);
            assertThat(run.pauses())
                    .hasSize(count(TITLE, text) - scavenges)
                    .filteredOn(pause -> pause.cause().equals(Optional.of("System.gc()")))
                    .anyMatch(Pause::isFull);
            assertThat(total(run.pauses().stream().map(Pause::durationNanos)))
                    .isPositive()
                    .isLessThanOrEqualTo(
                            total(run.events(Safepoint.class).stream().map(Safepoint::stoppedNanos)));
        }
    }

    private static int count(Pattern pattern, String text) {
        return (int) pattern.matcher(text).results().count();
    }

    private static long total(Stream<Long> nanos) {
        return nanos.mapToLong(Long::longValue).sum();
    }
}
