package org.pauselens.api.spi;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One field of the entries that a {@link TypeSerializer} writes. Immutable. */
public final class PoolField {
    /** What a field holds. */
    public enum Kind {
        /** A {@link String}, or null. */
        STRING,
        /** A {@link Long} or an {@link Integer}. */
        LONG,
        /** A {@link Boolean}. */
        BOOLEAN,
        /** The key of an entry in a pool, as a {@link Long} or an {@link Integer}. A key without one reads as null. */
        KEY
    }

    private final String name;
    private final Kind kind;
    private final @Nullable String keyType;

    private PoolField(String name, Kind kind, @Nullable String keyType) {
        this.name = Objects.requireNonNull(name, "name");
        this.kind = kind;
        this.keyType = keyType;
    }

    /** {@return a field that holds text} */
    public static PoolField ofString(String name) {
        return new PoolField(name, Kind.STRING, null);
    }

    /** {@return a field that holds a whole number} */
    public static PoolField ofLong(String name) {
        return new PoolField(name, Kind.LONG, null);
    }

    /** {@return a field that holds true or false} */
    public static PoolField ofBoolean(String name) {
        return new PoolField(name, Kind.BOOLEAN, null);
    }

    /** {@return a field that refers to an entry of the named type, which may be the field's own} */
    public static PoolField ofKey(String name, String type) {
        return new PoolField(name, Kind.KEY, Objects.requireNonNull(type, "type"));
    }

    /** {@return its name, a Java identifier} */
    public String name() {
        return name;
    }

    /** {@return what it holds} */
    public Kind kind() {
        return kind;
    }

    /** {@return the type that it refers to, if it is a key} */
    public Optional<String> keyType() {
        return Optional.ofNullable(keyType);
    }

    /** {@return whether the value is one that this field can hold} */
    public boolean accepts(@Nullable Object value) {
        return switch (kind) {
            case STRING -> value == null || value instanceof String;
            case BOOLEAN -> value instanceof Boolean;
            case LONG, KEY -> value instanceof Long || value instanceof Integer;
        };
    }

    @Override
    public String toString() {
        return name + " (" + (keyType == null ? kind : keyType) + ")";
    }
}
