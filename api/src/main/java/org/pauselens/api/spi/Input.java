package org.pauselens.api.spi;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Named bytes: a file, an archive's entry or a stream. */
public final class Input {
    /** Opens the bytes from their start. */
    public interface Opener {
        /**
         * {@return a new stream, which the caller closes}
         *
         * @throws IOException if there is none to be had
         */
        InputStream open() throws IOException;
    }

    private final String name;
    private final Opener opener;
    private final @Nullable Path path;
    private final boolean reopenable;
    private final boolean discovered;
    private final boolean live;

    private Input(
            String name, Opener opener, @Nullable Path path, boolean reopenable, boolean discovered, boolean live) {
        this.name = requireNonNull(name, "name");
        this.opener = requireNonNull(opener, "opener");
        this.path = path;
        this.reopenable = reopenable;
        this.discovered = discovered;
        this.live = live;
    }

    /** {@return a file or, for the host to list, a folder} A pipe or device can be opened once only. */
    public static Input of(Path path) {
        boolean regular = Files.isRegularFile(path);
        // A channel's stream seeks in order to answer available(), which a pipe refuses.
        Opener opener =
                () -> regular || !Files.exists(path) ? Files.newInputStream(path) : new FileInputStream(path.toFile());
        return new Input(path.toString(), opener, path, regular, false, false);
    }

    /** {@return bytes that can be opened any number of times} */
    public static Input of(String name, Opener opener) {
        return new Input(name, opener, null, true, false, false);
    }

    /** {@return a stream that can be opened once, and is closed by whoever reads it} */
    public static Input of(String name, InputStream stream) {
        AtomicReference<@Nullable InputStream> unopened = new AtomicReference<>(requireNonNull(stream, "stream"));
        Opener once = () -> {
            InputStream first = unopened.getAndSet(null);
            if (first == null) {
                throw new InputException(name + ": a stream can be read only once");
            }
            return first;
        };
        return new Input(name, once, null, false, false, false);
    }

    /** {@return this input with the same bytes opened another way} */
    public Input withOpener(Opener other) {
        return new Input(name, other, path, reopenable, discovered, live);
    }

    /** {@return an input made from this one's bytes, by decompressing say, that is like it in all but its path} */
    public Input derive(String otherName, Opener other) {
        return new Input(otherName, other, null, reopenable, discovered, live);
    }

    /** {@return this input, marked as {@linkplain #isDiscovered() discovered}} */
    public Input asDiscovered() {
        return new Input(name, opener, path, reopenable, true, live);
    }

    /** {@return this input, marked as {@linkplain #isLive() live}} */
    public Input asLive() {
        return new Input(name, opener, path, reopenable, discovered, true);
    }

    /** {@return what to call it in messages} It proves nothing about the content. */
    public String name() {
        return name;
    }

    /**
     * {@return its bytes from the start, in a stream that the caller closes}
     *
     * @throws IOException if it cannot be opened
     */
    public InputStream open() throws IOException {
        return opener.open();
    }

    /** {@return the file that holds exactly these bytes; use it only if the input is reopenable} */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** {@return whether it can be opened more than once} */
    public boolean isReopenable() {
        return reopenable;
    }

    /** {@return whether it was found in a folder or archive, so that not being GC data is a warning and no error} */
    public boolean isDiscovered() {
        return discovered;
    }

    /**
     * {@return whether it is still being written} A read then blocks for more, and a reader delivers what it holds
     * whenever {@link InputStream#available()} stays 0.
     */
    public boolean isLive() {
        return live;
    }

    @Override
    public String toString() {
        return name;
    }
}
