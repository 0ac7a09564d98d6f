package org.pauselens.api.host;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A host's say in which files an {@code OutputFile} may replace. A sink creates its files without the host's help, so
 * the guard goes with the thread that calls the sink, and with the threads that it starts.
 */
public final class OutputGuard {
    private static final InheritableThreadLocal<OutputGuard> OF_THREAD = new InheritableThreadLocal<>();

    private volatile @Nullable Consumer<Path> check;

    private OutputGuard(@Nullable Consumer<Path> check) {
        this.check = check;
    }

    /**
     * {@return a guard over the calling thread, until it is removed} The check gets a file's path when the file is
     * created and again when it is committed, and refuses by throwing an {@code OptionException}.
     */
    public static OutputGuard install(Consumer<Path> check) {
        OutputGuard guard = new OutputGuard(check);
        OF_THREAD.set(guard);
        return guard;
    }

    /** Ends the guard, also for threads that inherited it. Call it on the thread that installed it. */
    public void remove() {
        check = null;
        OF_THREAD.remove();
    }

    /** {@return the guard over the calling thread, or one that allows everything} */
    public static OutputGuard current() {
        OutputGuard guard = OF_THREAD.get();
        return guard == null ? new OutputGuard(null) : guard;
    }

    /** Runs the check, if there is one. */
    public void requireReplaceable(Path file) {
        Consumer<Path> current = check;
        if (current != null) {
            current.accept(file);
        }
    }
}
