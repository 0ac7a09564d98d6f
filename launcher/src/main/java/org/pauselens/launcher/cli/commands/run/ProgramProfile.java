package org.pauselens.launcher.cli.commands.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.ProfileSettings;

/** The flight recording that {@code run --profile} has a program take, in a private folder that goes when it is closed. */
final class ProgramProfile implements Closeable {
    private static final int FIRST_WITH_START_UP_TAG = 17;

    private final JavaCommand command;
    private final Path folder;

    ProgramProfile(JavaCommand command) throws IOException {
        if (command.ask(List.of("-XX:+FlightRecorder")).contains("Could not create the Java Virtual Machine")) {
            throw new OptionException("--profile needs a JDK with the flight recorder: 8u262, 11 or later");
        }
        this.command = command;
        folder = Files.createTempDirectory("pauselens-profile-");
    }

    /** Writes the settings, and returns the JVM options that use them. */
    List<String> options() throws IOException {
        Path settings = folder.resolve("profile.jfc");
        ProfileSettings.write(settings, command.jdkFeature());
        List<String> options = new ArrayList<>();
        options.add(
                "-XX:StartFlightRecording=name=pauselens,maxsize=250m,settings=" + settings + ",filename=" + file());
        // A JVM that is killed leaves its chunks where they are.
        if (command.jvmArguments()
                .filter(all -> all.stream().noneMatch(word -> word.startsWith("-XX:FlightRecorderOptions")))
                .isPresent()) {
            options.add("-XX:FlightRecorderOptions=repository=" + folder);
        }
        if (command.jdkFeature() >= FIRST_WITH_START_UP_TAG) {
            options.add("-Xlog:jfr+startup=off");
        }
        return options;
    }

    private Path file() {
        return folder.resolve("profile.jfr");
    }

    Input recording() {
        return ProfileSettings.recordingIn(file());
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }
}
