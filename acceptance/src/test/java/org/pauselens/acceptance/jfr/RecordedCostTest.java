package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;

/** The cost in a real JVM's recording, against its log and against what its program knows. */
class RecordedCostTest {
    private static final String PROGRAM = """
            import java.lang.management.ManagementFactory;
            import java.util.concurrent.locks.LockSupport;

            public class Program {
                static volatile Object sink;

                public static void main(String[] arguments) throws Exception {
                    if (arguments[0].equals("dump")) {
                        for (int i = 0; i < 100; i++) {
                            Thread thread = new Thread(() -> descend(1_000));
                            thread.setDaemon(true);
                            thread.start();
                        }
                        Thread.sleep(500);
                        // A log without dates is known to be the recording's only by the pauses that both have.
                        for (int i = 0; i < 3; i++) {
                            System.gc();
                        }
                        for (int i = 0; i < 8; i++) {
                            sink = ManagementFactory.getThreadMXBean().dumpAllThreads(true, true);
                        }
                        return;
                    }
                    // Half is allocated by a thread that ends long before the recording does.
                    Thread helper = new Thread(Program::allocateAGigabyte);
                    helper.start();
                    helper.join();
                    allocateAGigabyte();
                }

                static void allocateAGigabyte() {
                    Object[] kept = new Object[20_000];
                    for (int i = 0; i < 1 << 20; i++) {
                        kept[i % 8 == 0 ? i / 8 % kept.length : 0] = new byte[1008];
                        if (i % 1024 == 0) {
                            LockSupport.parkNanos(1_000_000);
                        }
                    }
                    sink = kept;
                }

                static void descend(int depth) {
                    while (depth == 0) {
                        LockSupport.park();
                    }
                    descend(depth - 1);
                }
            }
            """;

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private Report log;
    private Report recording;

    @BeforeAll
    static void compile() throws IOException {
        Path source = Files.writeString(classes.resolve("Program.java"), PROGRAM);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "--release", "11", source.toString()))
                .isZero();
    }

    private void record(int jdk, String collector, String settings, String work) throws Exception {
        Command run = Command.run(
                Needs.jdk(jdk).resolve("bin/java"),
                "-Xmx128m",
                "-XX:+Use" + collector + "GC",
                "-Xlog:gc*,safepoint:file=" + folder.resolve("run.log"),
                "-XX:StartFlightRecording=filename=" + folder.resolve("run.jfr") + ",settings=" + settings,
                "-cp",
                classes,
                "Program",
                work);
        assertThat(run.status()).as(run.err()).isZero();
        try (PauseLens lens = PauseLens.create()) {
            log = lens.read(folder.resolve("run.log"));
            recording = lens.read(folder.resolve("run.jfr"));
            assertThat(lens.diff(log, recording).verdict()).isEqualTo(DiffVerdict.INDISTINGUISHABLE);
        }
    }

    private static RunSummary runOf(Report report) {
        return report.runs().get(0);
    }

    @ParameterizedTest
    @CsvSource({"17, Z", "17, Shenandoah", "25, Z", "25, Shenandoah"})
    void allocationIsCountedByTheThreads(int jdk, String collector) throws Exception {
        record(jdk, collector, "default", "allocate");

        assertThat(runOf(recording).heap().allocatedBytes().orElseThrow()).isCloseTo(2L << 30, withinPercentage(15));
        assertThat(runOf(recording).heap().allocationIsLowerBound()).isFalse();
    }

    @Test
    void relocationStallsAreReadWhereTheyWereRecorded() throws Exception {
        record(25, "Z", "default,+jdk.ZThreadPhase#enabled=true", "allocate");

        assertThat(relocationStalls(recording)).isEqualTo(relocationStalls(log));
    }

    private static long relocationStalls(Report report) {
        Distribution stalls = runOf(report).cost().stalls().get(ThreadDelay.RELOCATION_STALL);
        return stalls == null ? 0 : stalls.count();
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 17})
    void aDefaultRecordingKeepsItsLongStops(int jdk) throws Exception {
        record(jdk, "G1", "default", "dump");
        Distribution logged = runOf(log).safepoints().orElseThrow().operations().get("ThreadDump");
        Distribution recorded =
                runOf(recording).safepoints().orElseThrow().operations().get("ThreadDump");

        assertThat(recorded.count()).isEqualTo(8);
        assertThat(recorded.sum()).isCloseTo(logged.sum(), withinPercentage(25));
        assertThat(runOf(recording).cost().longestStop().orElseThrow().durationNanos())
                .isGreaterThanOrEqualTo(recorded.max());
    }

    @Test
    void cleanUpIsNotTakenForTheTimeToReachASafepoint() throws Exception {
        record(11, "G1", "profile", "dump");

        assertThat(runOf(recording).safepoints().orElseThrow().reaching()).isEmpty();
    }
}
