package org.pauselens.serializers;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.pauselens.serializers.FieldDeclaration.FieldUnit;
import org.pauselens.serializers.types.ThreadSerializer;

/** A kind of event: its name, how tools show it, and its fields, which begin with {@code startTime}. Immutable. */
public final class JfrEventType {
    private final String name;
    private final String label;
    private final List<String> category;
    private final boolean hasDuration;
    private final List<FieldDeclaration> fields;

    private JfrEventType(Builder builder) {
        name = builder.name;
        label = builder.label;
        category = builder.category;
        hasDuration = builder.hasDuration;
        fields = Identifiers.distinct(name, builder.fields);
    }

    /**
     * {@return a builder for events that have a start and a {@code duration}}
     *
     * @throws IllegalArgumentException if the name is not in the form of a Java class name
     */
    public static Builder timed(String name, String label) {
        return new Builder(name, label, true);
    }

    /**
     * {@return a builder for events that happen at one moment}
     *
     * @throws IllegalArgumentException if the name is not in the form of a Java class name
     */
    public static Builder instant(String name, String label) {
        return new Builder(name, label, false);
    }

    /** {@return its name, such as <code>com.example.CacheSweep</code>} */
    public String name() {
        return name;
    }

    String label() {
        return label;
    }

    List<String> category() {
        return category;
    }

    boolean hasDuration() {
        return hasDuration;
    }

    List<FieldDeclaration> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects fields, in the order in which a {@link JfrEvent} takes their values. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final String label;
        private final boolean hasDuration;
        private final List<FieldDeclaration> fields = new ArrayList<>();
        private List<String> category = List.of();

        private Builder(String name, String label, boolean hasDuration) {
            this.name = Identifiers.typeName(name);
            this.label = Objects.requireNonNull(label, "label");
            this.hasDuration = hasDuration;
            // The JDK's readers find these two by position.
            fields.add(FieldDeclaration.ofLong("startTime", "Start Time", FieldUnit.TIMESTAMP));
            if (hasDuration) {
                fields.add(FieldDeclaration.ofLong("duration", "Duration", FieldUnit.TIMESPAN));
            }
        }

        /** Sets the folders under which tools list the type, outermost first. */
        public Builder category(String... path) {
            category = List.of(path);
            return this;
        }

        /** Adds {@code eventThread}, for {@link JfrEvent#putThread}. */
        public Builder addThread() {
            return add(FieldDeclaration.ofKey("eventThread", "Event Thread", ThreadSerializer.TYPE));
        }

        /** Adds a number, for {@link JfrEvent#putLong}. */
        public Builder addLong(String field, String fieldLabel) {
            return add(FieldDeclaration.ofLong(field, fieldLabel, FieldUnit.NONE));
        }

        /** Adds a length of time in nanoseconds, for {@link JfrEvent#putLong}. */
        public Builder addNanos(String field, String fieldLabel) {
            return add(FieldDeclaration.ofLong(field, fieldLabel, FieldUnit.NANOSECONDS));
        }

        /** Adds a size in bytes, for {@link JfrEvent#putLong}. */
        public Builder addBytes(String field, String fieldLabel) {
            return add(FieldDeclaration.ofLong(field, fieldLabel, FieldUnit.BYTES));
        }

        /** Adds a number, for {@link JfrEvent#putInt}. */
        public Builder addInt(String field, String fieldLabel) {
            return add(FieldDeclaration.ofInt(field, fieldLabel));
        }

        /** Adds a switch, for {@link JfrEvent#putBoolean}. */
        public Builder addBoolean(String field, String fieldLabel) {
            return add(FieldDeclaration.ofBoolean(field, fieldLabel));
        }

        /** Adds text, for {@link JfrEvent#putString}. */
        public Builder addString(String field, String fieldLabel) {
            return add(FieldDeclaration.ofString(field, fieldLabel));
        }

        /**
         * Adds an entry of one of the {@link JfrTypeManager}'s types, for {@link JfrEvent#putKey} or {@link
         * JfrEvent#putConstant}.
         */
        public Builder addPooled(String field, String fieldLabel, String type) {
            return add(FieldDeclaration.ofKey(field, fieldLabel, type));
        }

        Builder add(FieldDeclaration field) {
            Objects.requireNonNull(field.label(), "fieldLabel");
            fields.add(field);
            return this;
        }

        /**
         * {@return the type}
         *
         * @throws IllegalArgumentException if the names of its fields are not distinct Java identifiers
         */
        public JfrEventType build() {
            return new JfrEventType(this);
        }
    }
}
