package org.pauselens.serializers;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PoolField;

/** A type whose values are in a constant pool. Its id is fixed for the file. */
final class PooledType {
    private final String name;
    private final long id;
    private final List<PoolField> fields;
    private final List<FieldDeclaration> declaration;
    private volatile Map<String, Long> keysByText = Map.of();

    PooledType(String name, long id, List<PoolField> fields) {
        this.name = Identifiers.typeName(name);
        this.id = id;
        this.fields = List.copyOf(fields);
        if (fields.isEmpty()) {
            throw new IllegalArgumentException(name + " needs at least one field");
        }
        declaration = Identifiers.distinct(
                name, this.fields.stream().map(FieldDeclaration::of).toList());
    }

    String name() {
        return name;
    }

    long id() {
        return id;
    }

    List<PoolField> fields() {
        return fields;
    }

    List<FieldDeclaration> declaration() {
        return declaration;
    }

    boolean isText() {
        return fields.size() == 1 && fields.get(0).kind() == PoolField.Kind.STRING;
    }

    /** {@return the key that the text has in every chunk, if it has one} */
    @Nullable
    Long lastingKey(String text) {
        return keysByText.get(text);
    }

    void setLastingKeys(Map<String, Long> keys) {
        keysByText = keys;
    }
}
