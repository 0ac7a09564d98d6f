package org.pauselens.api.spi;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/** The host, as a {@link Source} sees it. Use it on the thread that it was given to; only {@link #isCancelled} on any. */
public interface SourceContext {
    /**
     * {@return the listener for a new run} Call it as late as the first event, with all that is known by then. An
     * unchecked exception from the listener means that the host is giving up: let it pass.
     */
    RunListener startRun(Run run);

    /** Reports something wrong with the inputs that belongs to no run. The message begins with the input's name. */
    void warn(String message);

    /**
     * Warns of an input that was skipped, whole or in part, although it probably holds pauses. The report is then
     * incomplete. The message begins with the input's name.
     *
     * @since 1.1
     */
    default void warnIncomplete(String message) {
        warn(message);
    }

    /** {@return whether the source should end its runs and return} Ask at least every few dozen milliseconds. */
    boolean isCancelled();

    /**
     * Hands an input back for whichever source recognises it, and returns when it has been read.
     *
     * @throws IOException if it cannot be opened or is not recognised. Any later trouble with it ends the whole reading,
     *     by an unchecked exception: let that pass
     */
    void read(Input input) throws IOException;

    /**
     * Hands back a JVM's log as {@link #read} does, and adds the {@linkplain org.pauselens.api.event.ProfileEvent profile
     * events} of its recording to the run. The recording is opened when the log has ended. If it cannot be read, the run
     * gets a warning. A host that cannot do this reads the log alone.
     *
     * @throws IOException if the log cannot be opened or is not recognised
     * @since 1.1
     */
    default void readWithProfile(Input log, Input recording) throws IOException {
        read(log);
    }

    /**
     * Reads parts that share no run, at the same time if the host can. Their runs are reported in the order given.
     *
     * @throws IOException that of the first part that failed, which the host may wrap in an unchecked exception
     */
    default void readEach(List<Part> parts) throws IOException {
        for (Part part : parts) {
            part.read(this);
        }
    }

    /** Closes a resource when all inputs have been read, as an archive whose entries were unpacked needs. */
    void closeAtEnd(Closeable resource);

    /** Counts bytes read through {@link Input#path()} toward the progress shown. The host counts streams itself. */
    default void advance(long bytes) {}

    /** A piece of reading that is independent of the others. */
    interface Part {
        /**
         * Reads it, with a context for the calling thread.
         *
         * @throws IOException if it cannot be read
         */
        void read(SourceContext context) throws IOException;
    }
}
