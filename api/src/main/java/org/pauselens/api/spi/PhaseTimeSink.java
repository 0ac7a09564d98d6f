package org.pauselens.api.spi;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Set;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/**
 * Does whatever it likes with the events of runs: writes a file, fills a database, serves metrics.
 *
 * <p>The host calls {@link #open} once, {@link Session#startRun} for each run, {@link Session#finish} if all went well
 * and always {@link Session#close}. Calls to one session and its listeners never overlap, and one run ends before the
 * next starts. A slow sink slows the reading. Calls come on the reading's thread, but {@code close} may come on
 * another. A session that fails is closed without being finished.
 */
public interface PhaseTimeSink extends Provider {
    /**
     * {@return the state for one reading of inputs}
     *
     * @throws IOException if its output cannot be written
     * @throws OptionException if its options are wrong
     */
    Session open(SinkContext context) throws IOException;

    /** {@return the file extensions, without the dot, for which <code>convert</code> picks it with option "file"} */
    default Set<String> extensions() {
        return Set.of();
    }

    /**
     * {@return whether an existing file is an earlier output of this sink} The host replaces a file that a source can
     * read only if a sink says so, or the user forces it. A sink whose output no source reads need not answer.
     *
     * @throws IOException if the file cannot be read
     * @since 1.1
     */
    default boolean wrote(Path file) throws IOException {
        return false;
    }

    /** One use of a sink. Its listeners report a failure to write as an {@link UncheckedIOException}. */
    interface Session extends Closeable {
        /**
         * {@return the listener for a run, of which the given is known so far}
         *
         * @throws IOException if its output cannot be written
         */
        RunListener startRun(Run run) throws IOException;

        /**
         * Makes the output final, after the last run has ended. See {@link OutputFile}.
         *
         * @throws IOException if its output cannot be written
         */
        default void finish() throws IOException {}

        /** Releases what it holds, and discards output that was not finished. */
        @Override
        default void close() throws IOException {}
    }
}
