package org.pauselens.serializers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PoolField;

/**
 * A field as the metadata declares it.
 *
 * @param members the fields of its type, if that is written inline
 */
record Field(String name, String label, Shape shape, String type, Unit unit, List<Field> members) {
    /** How the value is written. There are no arrays: {@code jfr print} throws on any but a stack trace's. */
    enum Shape {
        LONG,
        INT,
        BOOLEAN,
        STRING,
        KEY,

        STRUCT
    }

    /** What a number means: an annotation and its value. Ticks are nanoseconds in every file that we write. */
    enum Unit {
        NONE("", null),
        TIMESTAMP("Timestamp", "TICKS"),
        TIMESPAN("Timespan", "TICKS"),
        NANOSECONDS("Timespan", "NANOSECONDS"),
        MILLISECONDS("Timespan", "MILLISECONDS"),
        BYTES("DataAmount", "BYTES"),
        ADDRESS("MemoryAddress", null);

        final String annotation;
        final @Nullable String value;

        Unit(String annotation, @Nullable String value) {
            this.annotation = annotation;
            this.value = value;
        }
    }

    static Field ofLong(String name, String label, Unit unit) {
        return new Field(name, label, Shape.LONG, "long", unit, List.of());
    }

    static Field ofInt(String name, String label) {
        return new Field(name, label, Shape.INT, "int", Unit.NONE, List.of());
    }

    static Field ofBoolean(String name, String label) {
        return new Field(name, label, Shape.BOOLEAN, "boolean", Unit.NONE, List.of());
    }

    static Field ofString(String name, String label) {
        return new Field(name, label, Shape.STRING, Metadata.STRING, Unit.NONE, List.of());
    }

    static Field ofKey(String name, String label, String type) {
        return new Field(name, label, Shape.KEY, type, Unit.NONE, List.of());
    }

    static Field ofStruct(String name, String label, String type, Field... members) {
        return new Field(name, label, Shape.STRUCT, type, Unit.NONE, List.of(members));
    }

    static Field of(PoolField field) {
        String name = field.name();
        return switch (field.kind()) {
            case STRING -> ofString(name, name);
            case LONG -> ofLong(name, name, Unit.NONE);
            case BOOLEAN -> ofBoolean(name, name);
            case KEY -> ofKey(name, name, field.keyType().orElseThrow());
        };
    }
}
