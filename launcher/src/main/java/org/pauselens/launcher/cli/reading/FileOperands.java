package org.pauselens.launcher.cli.reading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.cli.spi.Terminal;

/** The files that a command reads and writes. */
public final class FileOperands {
    private FileOperands() {}

    public static void addInputs(List<String> names, Analysis analysis, Terminal terminal) {
        if (names.isEmpty()) {
            throw new OptionException("name a log, recording, archive or folder, or - for standard input");
        }
        requireOneStandardInput(names);
        for (String name : names) {
            if (name.isEmpty()) {
                throw new OptionException("an input's name is empty");
            } else if (name.equals("-")) {
                analysis.input("standard input", terminal.in());
            } else if (analysis.isAddress(name)) {
                analysis.address(name);
            } else {
                analysis.input(Path.of(name));
            }
        }
    }

    public static void requireOneStandardInput(List<String> names) {
        if (Collections.frequency(names, "-") > 1) {
            throw new OptionException("standard input can be read only once");
        }
    }

    /** Refuses outputs that would replace each other. */
    public static void requireDistinct(List<String> outputs) throws IOException {
        Set<Path> written = new HashSet<>();
        for (String name : outputs) {
            Path output = Path.of(name);
            boolean exists = Files.exists(output);
            if (name.equals("-") || (exists && !Files.isRegularFile(output))) {
                continue;
            }
            if (!written.add(
                    exists ? output.toRealPath() : output.toAbsolutePath().normalize())) {
                throw new OptionException(name + " is named for two outputs");
            }
        }
    }

    /** What follows the last dot of a file's name, in lower case. */
    public static String extension(String file) {
        int dot = file.lastIndexOf('.');
        return dot < 0 ? "" : file.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
