package org.pauselens.api.event;

import java.util.OptionalInt;
import java.util.OptionalLong;

/** Keeps optional numbers in plain fields, so that an event stays one small object. */
final class Values {
    static final long ABSENT = Long.MIN_VALUE;
    static final int ABSENT_INT = Integer.MIN_VALUE;

    private Values() {}

    static OptionalLong optional(long value) {
        return value == ABSENT ? OptionalLong.empty() : OptionalLong.of(value);
    }

    static OptionalInt optionalInt(int value) {
        return value == ABSENT_INT ? OptionalInt.empty() : OptionalInt.of(value);
    }

    static long notNegative(String name, long value) {
        if (value < 0) {
            throw negative(name, value);
        }
        return value;
    }

    private static IllegalArgumentException negative(String name, long value) {
        return new IllegalArgumentException(name + " must not be negative: " + value);
    }

    static int notNegativeInt(String name, int value) {
        return (int) notNegative(name, value);
    }
}
