package org.pauselens.phases;

import java.util.OptionalLong;

/** A count that a {@link SerialPhase} reports beside its time. */
public final class Counter {
    private final String name;
    private boolean isSet;
    private long count;

    Counter(String name) {
        this.name = name;
    }

    /** {@return its name} */
    public String name() {
        return name;
    }

    /**
     * Sets the count, in place of any before.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public void record(long value) {
        if (value < 0) {
            throw new IllegalArgumentException("the count '" + name + "' must not be negative: " + value);
        }
        count = value;
        isSet = true;
    }

    /** {@return the count, if it has been recorded in this pause} */
    public OptionalLong count() {
        return isSet ? OptionalLong.of(count) : OptionalLong.empty();
    }

    boolean isSet() {
        return isSet;
    }

    long require() {
        if (!isSet) {
            throw new IllegalStateException(name + " has not been set");
        }
        return count;
    }

    void reset() {
        isSet = false;
    }
}
