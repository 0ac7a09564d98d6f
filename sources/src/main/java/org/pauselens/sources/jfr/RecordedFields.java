package org.pauselens.sources.jfr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import jdk.jfr.consumer.RecordedObject;

/** Reads fields that a JDK may lack, or leave without a value. JFR marks a missing number by its type's minimum. */
final class RecordedFields {
    private RecordedFields() {}

    static Optional<String> text(RecordedObject from, String field) {
        return from.hasField(field) ? Optional.ofNullable(from.getString(field)) : Optional.empty();
    }

    static OptionalLong number(RecordedObject from, String field) {
        return from.hasField(field) ? present(from.getLong(field)) : OptionalLong.empty();
    }

    static OptionalLong size(RecordedObject from, String field) {
        OptionalLong value = number(from, field);
        return value.orElse(-1) < 0 ? OptionalLong.empty() : value;
    }

    static OptionalInt count(RecordedObject from, String field) {
        long value = size(from, field).orElse(Long.MAX_VALUE);
        return value > Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of((int) value);
    }

    /** Reads text such as {@code 12 - 40}, in which a dash is a missing number. */
    static List<OptionalLong> numbers(RecordedObject from, String field) {
        List<OptionalLong> numbers = new ArrayList<>();
        for (String word : from.getString(field).split(" ", -1)) {
            if (!word.isEmpty()) {
                numbers.add(word.equals("-") ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(word)));
            }
        }
        return numbers;
    }

    private static OptionalLong present(long value) {
        return value == Long.MIN_VALUE ? OptionalLong.empty() : OptionalLong.of(value);
    }
}
