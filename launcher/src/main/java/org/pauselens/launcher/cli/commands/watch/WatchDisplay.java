package org.pauselens.launcher.cli.commands.watch;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.launcher.Reading;

/** Shows a watch as it goes on. It receives the events on the reading's thread. */
interface WatchDisplay extends RunListener, Closeable {
    Duration TICK = Duration.ofMillis(20);

    /** The listener for a run that begins. */
    default RunListener listenTo(Run run) {
        return this;
    }

    /** Called every {@link #TICK} on the command's thread. */
    default void tick(Reading reading) throws IOException {}

    /** Whether the user has asked it to end. */
    default boolean wantsToQuit() {
        return false;
    }

    /** Whether what it shows can no longer be written, as when it is piped into {@code head}. */
    default boolean hasLostReader() {
        return false;
    }

    @Override
    default void close() throws IOException {}
}
