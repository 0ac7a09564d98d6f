package org.pauselens.serializers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PoolField;

/**
 * A field as the metadata declares it.
 *
 * @param members the fields of its type, if that is written inline
 */
record FieldDeclaration(
        String name, String label, Shape shape, String type, FieldUnit unit, List<FieldDeclaration> members) {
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
    enum FieldUnit {
        NONE("", null),
        TIMESTAMP("Timestamp", "TICKS"),
        TIMESPAN("Timespan", "TICKS"),
        NANOSECONDS("Timespan", "NANOSECONDS"),
        MILLISECONDS("Timespan", "MILLISECONDS"),
        BYTES("DataAmount", "BYTES"),
        ADDRESS("MemoryAddress", null);

        final String annotation;
        final @Nullable String value;

        FieldUnit(String annotation, @Nullable String value) {
            this.annotation = annotation;
            this.value = value;
        }
    }

    static FieldDeclaration ofLong(String name, String label, FieldUnit unit) {
        return new FieldDeclaration(name, label, Shape.LONG, "long", unit, List.of());
    }

    static FieldDeclaration ofInt(String name, String label) {
        return new FieldDeclaration(name, label, Shape.INT, "int", FieldUnit.NONE, List.of());
    }

    static FieldDeclaration ofBoolean(String name, String label) {
        return new FieldDeclaration(name, label, Shape.BOOLEAN, "boolean", FieldUnit.NONE, List.of());
    }

    static FieldDeclaration ofString(String name, String label) {
        return new FieldDeclaration(name, label, Shape.STRING, MetadataRecord.STRING, FieldUnit.NONE, List.of());
    }

    static FieldDeclaration ofKey(String name, String label, String type) {
        return new FieldDeclaration(name, label, Shape.KEY, type, FieldUnit.NONE, List.of());
    }

    static FieldDeclaration ofStruct(String name, String label, String type, FieldDeclaration... members) {
        return new FieldDeclaration(name, label, Shape.STRUCT, type, FieldUnit.NONE, List.of(members));
    }

    static FieldDeclaration of(PoolField field) {
        String name = field.name();
        return switch (field.kind()) {
            case STRING -> ofString(name, name);
            case LONG -> ofLong(name, name, FieldUnit.NONE);
            case BOOLEAN -> ofBoolean(name, name);
            case KEY -> ofKey(name, name, field.keyType().orElseThrow());
        };
    }
}
