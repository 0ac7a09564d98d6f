package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/** The contract of {@link PhaseTimeSink}. Its tests throw what the sink throws. */
public abstract class PhaseTimeSinkContract extends ProviderContract<PhaseTimeSink> {
    /** For subclasses. */
    protected PhaseTimeSinkContract() {
        super(PhaseTimeSink.class);
    }

    /** {@return options that work, with any output in the given folder; unless overridden, <code>file</code> alone} */
    protected Options options(Path folder) {
        return Options.of("file", folder.resolve("output").toString());
    }

    /** {@return whether its output is files, which the suite then looks at; true unless overridden} */
    protected boolean writesFiles() {
        return true;
    }

    /** It takes every kind of event, awkward text, an empty run and several runs in a session. */
    @Test
    public void takesSeveralRuns(@TempDir Path folder) throws IOException {
        write(folder, SampleRun.DETAILED, SampleRun.EMPTY, SampleRun.AWKWARD);
        assertEquals(writesFiles(), !contents(folder).isEmpty(), "whether it wrote a file");
    }

    /** It accepts a run with hardly any detail, or throws an {@link InputException} that says what is missing. */
    @Test
    public void takesOrClearlyRefusesABareRun(@TempDir Path folder) throws IOException {
        try {
            write(folder, SampleRun.BARE);
        } catch (UncheckedIOException | InputException e) {
            assertInstanceOf(InputException.class, e instanceof InputException ? e : e.getCause());
        }
    }

    /** It refuses an option that it does not know. */
    @Test
    public void refusesAnUnknownOption(@TempDir Path folder) {
        SinkContext context = SinkContext.standalone(options(folder).with("no-such-option", "1"));
        assertThrows(OptionException.class, () -> provider().open(context).close(), "use Options.allowOnly");
    }

    /** A session that is closed without being finished leaves no file, and an earlier one as it was. */
    @Test
    public void discardsUnfinishedOutput(@TempDir Path folder) throws IOException {
        assumeTrue(writesFiles(), "it writes no files");
        abandon(folder);
        assertEquals(Map.of(), contents(folder), "left behind");
        write(folder, SampleRun.DETAILED);
        Map<Path, Integer> earlier = contents(folder);
        abandon(folder);
        assertEquals(earlier, contents(folder), "the earlier output");
    }

    /** A place that cannot be written is an {@link IOException}. */
    @Test
    public void reportsAnUnwritableOutput(@TempDir Path folder) throws IOException {
        assumeTrue(writesFiles(), "it writes no files");
        Path noFolder = Files.createFile(folder.resolve("a-file"));
        Exception thrown = assertThrows(Exception.class, () -> write(noFolder, SampleRun.DETAILED));
        assertInstanceOf(IOException.class, thrown instanceof UncheckedIOException ? thrown.getCause() : thrown);
    }

    /** Two sessions that are open at once share nothing. */
    @Test
    public void keepsSessionsApart(@TempDir Path first, @TempDir Path second) throws IOException {
        try (PhaseTimeSink.Session outer = open(first)) {
            RunListener listener = outer.startRun(SampleRun.DETAILED.run());
            write(second, SampleRun.AWKWARD);
            Map<Path, Integer> written = contents(second);
            SampleRun.DETAILED.feed(listener);
            outer.finish();
            assertEquals(written, contents(second), "the other session's output");
        }
        assertEquals(writesFiles(), !contents(first).isEmpty(), "whether the first session wrote a file");
    }

    private PhaseTimeSink.Session open(Path folder) throws IOException {
        return provider().open(SinkContext.standalone(options(folder)));
    }

    private void write(Path folder, SampleRun... samples) throws IOException {
        try (PhaseTimeSink.Session session = open(folder)) {
            for (SampleRun sample : samples) {
                sample.feed(session.startRun(sample.run()));
            }
            session.finish();
        }
    }

    private void abandon(Path folder) throws IOException {
        try (PhaseTimeSink.Session session = open(folder)) {
            SampleRun.AWKWARD.events().forEach(session.startRun(SampleRun.AWKWARD.run())::onEvent);
        }
    }

    /** Each file with a hash of its bytes. */
    private static Map<Path, Integer> contents(Path folder) throws IOException {
        Map<Path, Integer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file), Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
