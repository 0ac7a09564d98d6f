package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.launcher.PauseLens;

/**
 * The contract of {@link Command}. It runs the real command line in the test's JVM, where the command must be declared as a
 * service.
 *
 * @since 1.1
 */
public abstract class CommandContract extends ProviderContract<Command> {
    /** For subclasses. */
    protected CommandContract() {
        super(Command.class);
    }

    /**
     * {@return arguments with which it succeeds, given a file that can be read like a log} Unless overridden, that file.
     *
     * @throws IOException if further files cannot be made
     */
    protected List<String> arguments(Path input) throws IOException {
        return List.of(input.toString());
    }

    /** {@return the standard output of the command, having checked the status with which it ends} */
    protected final String output(int expectedStatus, List<String> arguments) {
        List<String> words = new ArrayList<>(List.of(provider().name()));
        words.addAll(arguments);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = ToolProvider.findFirst("pauselens")
                .orElseThrow()
                .run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new));
        assertEquals(expectedStatus, status, () -> "the status of " + words + ", which said: " + err);
        return out.toString();
    }

    /**
     * {@return a sample as a saved summary in a folder}
     *
     * @throws IOException if it cannot be written
     */
    protected static Path saved(SampleRun sample, Path folder) throws IOException {
        Path file = folder.resolve(sample + ".summary");
        try (PauseLens lens = PauseLens.create();
                OutputStream out = Files.newOutputStream(file)) {
            lens.save(sample.report(), out);
        }
        return file;
    }

    /** Its name is free, its options do not clash, and its help tells of each. */
    @Test
    public void hasHelp() {
        String help = output(ExitStatus.DONE, List.of("--help"));
        assertFalse(provider().description().isBlank(), "it has no description for the list of commands");
        assertTrue(help.contains(provider().description().substring(1)), "the help is that of another command");
        for (CommandOption option : provider().options()) {
            assertFalse(option.help().isBlank(), option.name() + " has no help");
        }
    }

    /** It does its work on each sample that has pauses, and text from the input does not command the terminal. */
    @Test
    public void worksOnTheSamples(@TempDir Path folder) throws IOException {
        for (SampleRun sample : List.of(SampleRun.DETAILED, SampleRun.BARE, SampleRun.AWKWARD)) {
            String out = output(ExitStatus.DONE, arguments(saved(sample, folder)));
            assertFalse(out.contains("\033[2J"), "a terminal command from the input is in the output");
        }
    }
}
