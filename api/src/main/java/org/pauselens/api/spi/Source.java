package org.pauselens.api.spi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.pauselens.api.event.RunListener;

/**
 * Turns inputs into runs and their events.
 *
 * <p>The host shows each input's first bytes to every source and gives it to the surest; among equals, to the first by
 * name. Containers are {@linkplain #unpack unpacked} first, so that {@link #read} gets all of a source's inputs at once
 * and can join the parts of a run. A source closes every stream that it opens.
 *
 * <p>It is called on the reading's thread, and its {@linkplain SourceContext#readEach parts} on any. If it fails, its
 * runs end with the events that they have. Whatever {@link #recognise} or {@link #schemes} throws is its own failure.
 */
public interface Source extends Provider {
    /** How sure a source is that an input is for it. */
    enum Recognition {
        /** It cannot read this. */
        NO,
        /** It can only tell by reading: any text may hold a GC log further down. */
        POSSIBLE,
        /** The input begins as only its format does. */
        CERTAIN,
        /** The input is a container that it can {@linkplain Source#unpack unpack}. */
        CONTAINER
    }

    /**
     * {@return whether this source reads an input that begins with the given bytes} They are its first 4,096, or fewer
     * if it is shorter or still growing, and at least one.
     */
    default Recognition recognise(byte[] head) {
        return Recognition.NO;
    }

    /**
     * {@return the inputs inside a container, which the host offers to all sources in turn}
     *
     * @throws IOException if the container cannot be read
     */
    default List<Input> unpack(Input container, SourceContext context) throws IOException {
        throw new InputException(container.name() + ": source " + name() + " unpacks nothing");
    }

    /**
     * Reads inputs that it recognised, and returns when they end or the context is cancelled. For each run it calls
     * {@link SourceContext#startRun}, feeds the listener on this thread and ends it with {@link RunListener#onEnd}.
     *
     * @throws IOException if an input cannot be read, is past a limit or is not GC data
     */
    default void read(List<Input> inputs, SourceContext context) throws IOException {
        throw new InputException(inputs.get(0).name() + ": source " + name() + " reads no files");
    }

    /**
     * {@return whether its runs can have {@linkplain org.pauselens.api.event.ProfileEvent profile events}} Where
     * another source has the pauses of the same JVM, the host then reads the input once more and adds those events to
     * that run, so that there is one report.
     *
     * @since 1.1
     */
    default boolean readsProfiles() {
        return false;
    }

    /** {@return the schemes of the addresses that it connects to: <code>pid</code> for <code>pid:123</code>} */
    default Set<String> schemes() {
        return Set.of();
    }

    /**
     * Reads from an address of one of its schemes, until that ends or the context is cancelled. It starts runs itself,
     * or hands a stream to {@link SourceContext#read}.
     *
     * @throws IOException if nothing can be read from there
     */
    default void connect(String scheme, String target, SourceContext context) throws IOException {
        throw new InputException(scheme + ":" + target + ": source " + name() + " connects to nothing");
    }

    /**
     * {@return whether {@link #connect} would read a file, now or later} The host lets no output replace such a file.
     *
     * @throws IOException if that cannot be found out
     * @since 1.1
     */
    default boolean reads(String scheme, String target, Path file) throws IOException {
        return false;
    }
}
