package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;

/** The contract of {@link TypeSerializer}. */
public abstract class TypeSerializerContract extends ProviderContract<TypeSerializer> {
    private static final String IDENTIFIER = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";

    /** For subclasses. */
    protected TypeSerializerContract() {
        super(TypeSerializer.class);
    }

    /** The JDK's readers refuse a whole file for one type or field whose name is not a Java name. */
    @Test
    public void hasJavaNames() {
        String type = provider().name();
        assertTrue(type.matches(IDENTIFIER + "(\\." + IDENTIFIER + ")*"), type + " is not in the form of a class name");
        List<String> fields = provider().fields().stream().map(PoolField::name).toList();
        assertFalse(fields.isEmpty(), "it has no fields");
        assertEquals(fields.size(), Set.copyOf(fields).size(), "two fields have one name: " + fields);
        fields.forEach(field -> assertTrue(field.matches(IDENTIFIER), field + " is no Java identifier"));
    }

    /** Each entry has a key of its own and a fitting value for each field. */
    @Test
    public void writesEntriesThatFitItsFields() {
        List<PoolField> fields = provider().fields();
        entries().forEach((key, values) -> {
            assertEquals(fields.size(), values.size(), "the number of values of entry " + key);
            for (int i = 0; i < fields.size(); i++) {
                assertTrue(fields.get(i).accepts(values.get(i)), fields.get(i) + " cannot hold " + values.get(i));
            }
        });
    }

    /** If it permits caching, the next chunk would have got the same entries anyway. */
    @Test
    public void permitsCachingOnlyIfConstant() {
        assumeTrue(provider().permitsCache(), "it permits no cache");
        Map<Long, List<@Nullable Object>> first = entries();
        provider().onRotation();
        assumeTrue(!first.isEmpty(), "it has written nothing to cache");
        assertEquals(first, entries(), "the entries changed, so permitsCache() must be false");
    }

    private Map<Long, List<@Nullable Object>> entries() {
        Map<Long, List<@Nullable Object>> entries = new TreeMap<>();
        provider().serialize((key, values) -> {
            assertFalse(entries.containsKey(key), "the key " + key + " is written twice");
            entries.put(key, new ArrayList<>(Arrays.asList(values)));
        });
        return entries;
    }
}
