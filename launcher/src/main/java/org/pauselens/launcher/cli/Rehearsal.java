package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the usual commands on a folder of logs and drops the output, so that the JVM can archive the classes used. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        PrintStream unheard = new PrintStream(nowhere, false, UTF_8);
        CommandLine commandLine =
                new CommandLine(new Terminal(InputStream.nullInputStream(), nowhere, unheard, true, true, false));
        for (Path log : logs(Path.of(args[0]))) {
            for (String format : List.of("text", "json")) {
                commandLine.run(List.of("report", "--format", format, log.toString()));
            }
        }
        // Writes nothing, but links what the real entry point needs.
        Terminal.system().print("");
    }

    private static List<Path> logs(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
