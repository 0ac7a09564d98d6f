package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.launcher.cli.spi.Terminal;

/** Runs the usual commands on a folder of logs and drops the output, so that the JVM can archive the classes used. */
public final class ClassDataTraining {
    /** Copies of the samples in one file make a reading put lines in order, and start its other threads. */
    private static final int COPIES = 2;

    private static final int PAUSES_OF_A_LONG_RUN = 1_100;
    private static final String PAUSE = "[GC pause (young) 9M->3M(20M), 0.0100000 secs]\n";

    private ClassDataTraining() {}

    public static void main(String[] args) throws IOException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        PrintStream unheard = new PrintStream(nowhere, false, UTF_8);
        CommandLine commandLine =
                new CommandLine(new Terminal(InputStream.nullInputStream(), nowhere, unheard, true, true, false));
        Path all = Files.createTempFile("pauselens-", ".log");
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path log : files.filter(Files::isRegularFile).toList()) {
                commandLine.run(List.of("report", log.toString()));
                if (!log.toString().endsWith(".log")) {
                    continue;
                }
                commandLine.run(List.of("report", "--format", "json", log.toString()));
                byte[] content = Files.readAllBytes(log);
                for (int i = 0; i < COPIES; i++) {
                    Files.write(all, content, StandardOpenOption.APPEND);
                }
                commandLine.run(List.of("report", "--goal", "1ms", log.toString()));
            }
            Files.writeString(all, PAUSE.repeat(PAUSES_OF_A_LONG_RUN), StandardOpenOption.APPEND);
            commandLine.run(List.of("report", all.toString()));
        } finally {
            Files.delete(all);
        }
        // Not through Main: its shutdown hook runs while the JVM writes the archive, and that can crash JDK 25.
        commandLine.run(List.of("--version"));
    }
}
