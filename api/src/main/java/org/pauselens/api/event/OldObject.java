package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sampled object that had not been collected when the recording ended. Its time is that of its allocation. It may be
 * dead all the same, if the old generation has not been collected since.
 *
 * @since 1.1
 */
public final class OldObject implements ProfileEvent {
    private final Timestamp time;
    private final CallStack stack;
    private final String className;
    private final List<String> holders;

    private OldObject(Timestamp time, CallStack stack, String className, List<String> holders) {
        this.time = requireNonNull(time, "time");
        this.stack = requireNonNull(stack, "stack");
        this.className = requireNonNull(className, "className");
        this.holders = List.copyOf(holders);
    }

    /** {@return the sample of one object} */
    public static OldObject of(Timestamp allocated, CallStack stack, String className, List<String> holders) {
        return new OldObject(allocated, stack, className, holders);
    }

    @Override
    public Timestamp time() {
        return time;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.of(time);
    }

    /** {@return where it was allocated} */
    public CallStack stack() {
        return stack;
    }

    /** {@return its class, as Java source would write it} */
    public String className() {
        return className;
    }

    /**
     * {@return the fields through which it is reached, nearest first and each once, such as
     * <code>java.util.HashMap.table</code>} It is empty unless paths to the roots were recorded.
     */
    public List<String> holders() {
        return holders;
    }

    @Override
    public ProfileEvent at(Timestamp other) {
        return new OldObject(other, stack, className, holders);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onOldObject(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OldObject that
                && time.equals(that.time)
                && stack.equals(that.stack)
                && className.equals(that.className)
                && holders.equals(that.holders);
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, stack, className);
    }

    @Override
    public String toString() {
        return className + " from " + time;
    }
}
