package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;

@Timeout(300)
class RunCommandTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @TempDir
    Path folder;

    /** Collects three times, echoes a line of input, and exits with its argument or, without one, waits. */
    private ProcessBuilder run(Path java, List<String> options, String... programArguments) throws IOException {
        Path source = Files.writeString(folder.resolve("Program.java"), """
                public class Program {
                    public static void main(String[] args) throws Exception {
                        for (int i = 0; i < 3; i++) System.gc();
                        System.out.println("echo " + new java.util.Scanner(System.in).nextLine());
                        System.err.println("to standard error");
                        if (args.length == 0) Thread.sleep(300_000);
                        System.exit(Integer.parseInt(args[0]));
                    }
                }
                """);
        ProcessBuilder builder = Product.process("run");
        builder.command().addAll(options);
        builder.command()
                .addAll(List.of(
                        "--",
                        java.toString(),
                        "-XX:+UseG1GC",
                        "-Xlog:disable",
                        "-Xlog:gc:file=own.log",
                        source.toString()));
        builder.command().addAll(List.of(programArguments));
        builder.environment().put("PAUSELENS_OPTS", "-Djava.io.tmpdir=" + Files.createDirectories(temporary()));
        return builder.directory(folder.toFile())
                .redirectInput(
                        Files.writeString(folder.resolve("input"), "hello\n").toFile());
    }

    private Path temporary() {
        return folder.resolve("tmp");
    }

    private static RunSummary opened(Path file) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            return lens.read(file).runs().get(0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void reportsThePausesOfTheProgramsOwnLogAndPassesItsStreams(int jdk) throws Exception {
        Command done = Command.run(
                run(Needs.jdk(jdk).resolve("bin/java"), List.of("--save", "saved", "--keep-log", "kept"), "0"));
        assertThat(done.status()).isZero();
        assertThat(done.out()).startsWith("echo hello\n").contains("System.gc()", "JDK " + jdk);
        assertThat(done.err()).isEqualTo("to standard error\n");
        long ownNanos = opened(folder.resolve("own.log")).pauses().orElseThrow().sum();
        assertThat(opened(folder.resolve("saved")).pauses().orElseThrow().sum()).isEqualTo(ownNanos);
        assertThat(opened(folder.resolve("kept")).phases()).isNotEmpty();
        assertThat(temporary()).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "42, 42"})
    void theProgramsStatusComesBeforeAConditions(String programs, int expected) throws Exception {
        assertThat(Command.run(run(JAVA, List.of("--fail-on", "count>=3"), programs))
                        .status())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "HUP, 129"})
    void passesOnASignalAndStillReports(String signal, int status) throws Exception {
        ProcessBuilder builder = run(JAVA, List.of("-o", "report.txt"));
        // A shell that started the tests may have left the signal ignored.
        builder.command()
                .addAll(0, List.of(Needs.program("perl").toString(), "-e", "$SIG{HUP} = 'DEFAULT'; exec @ARGV"));
        Process process = builder.start();
        try {
            assertThat(process.inputReader().readLine()).isEqualTo("echo hello");
            Command.run("sh", "-c", "kill -s " + signal + " " + process.pid());
            assertThat(process.waitFor()).isEqualTo(status);
            assertThat(folder.resolve("report.txt")).content().contains("System.gc()");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void passesOnNoSignalThatTheWholeGroupGot() throws Exception {
        Path counter = Files.writeString(folder.resolve("Counter.java"), """
                import sun.misc.Signal;

                public class Counter {
                    public static void main(String[] args) throws Exception {
                        Signal.handle(new Signal("INT"), signal -> System.out.println("INT"));
                        Signal.handle(new Signal("HUP"), signal -> System.out.println("HUP"));
                        System.out.println("ready");
                        System.in.read();
                    }
                }
                """);
        ProcessBuilder builder = Product.process("run", "-o", folder.resolve("report"), "--", JAVA, counter);
        String inOwnGroup = "$SIG{INT} = $SIG{HUP} = 'DEFAULT'; setpgrp; exec @ARGV";
        builder.command().addAll(0, List.of(Needs.program("perl").toString(), "-e", inOwnGroup));
        Process process = builder.start();
        try {
            BufferedReader lines = process.inputReader();
            assertThat(lines.readLine()).isEqualTo("ready");
            for (String receiver : List.of("-" + process.pid(), "" + process.pid(), "-" + process.pid())) {
                Command.run("sh", "-c", "kill -s INT -- " + receiver);
                assertThat(lines.readLine()).isEqualTo("INT");
                Command.run("sh", "-c", "kill -s HUP " + process.pid());
                assertThat(lines.readLine()).isEqualTo("HUP");
            }
            process.getOutputStream().close();
            assertThat(lines.readLine()).isNull();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void replacesTheLogThatItKeptButNoOther() throws Exception {
        for (int i = 0; i < 2; i++) {
            assertThat(Command.run(run(JAVA, List.of("--keep-log", "kept"), "0"))
                            .status())
                    .isZero();
        }
        Command refused = Command.run(run(JAVA, List.of("--keep-log", "own.log"), "0"));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
    }

    @Test
    void refusesAWrongSinkBeforeTheProgramRuns() throws Exception {
        Command done = Command.run(run(JAVA, List.of("--sink", "csv"), "0"));
        assertThat(done.status()).isEqualTo(2);
        assertThat(done.out()).isEmpty();
    }

    @Test
    void keepsTheLogWhenTheReportCannotBeWritten() throws Exception {
        Command done = Command.run(run(JAVA, List.of("-o", "absent/report.txt"), "0"));
        assertThat(done.status()).isEqualTo(3);
        assertThat(opened(Path.of(done.err()
                                .replaceFirst("(?s).* is kept in ", "")
                                .strip()))
                        .causes())
                .containsKey("System.gc()");
    }

    @Test
    void startsNothingThatIsNotJava() throws Exception {
        Command done = Product.run("run", "--", "touch", folder.resolve("touched"));
        assertThat(done.status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
