package org.pauselens.serializers;

import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.serializers.FieldDeclaration.FieldUnit;
import org.pauselens.serializers.FieldDeclaration.Shape;

/** The record that describes every type. It is the same in each chunk, as the JDK's readers parse it only once. */
final class MetadataRecord {
    static final String STRING = "java.lang.String";
    static final String ANNOTATIONS = "jdk.jfr.";

    private static final int RECORD_ID = 0;

    private final Map<String, Long> ids = new HashMap<>();
    private final Element classes = new Element("metadata");
    private long nextId;

    /**
     * Declares the types.
     *
     * @throws IllegalArgumentException if an event type's name is taken, or it refers to a type that is not there
     */
    MetadataRecord(Collection<PooledType> pooledTypes, long firstFreeId, Collection<JfrEventType> eventTypes) {
        nextId = firstFreeId;
        for (PooledType type : pooledTypes) {
            ids.put(type.name(), type.id());
        }
        for (String primitive : List.of("boolean", "int", "long", STRING)) {
            declare(primitive);
        }
        declareAnnotations();
        for (PooledType type : pooledTypes) {
            Element element = classes.child("class").set("name", type.name()).set("id", type.id());
            if (type.isText()) {
                element.set("simpleType", "true");
            }
            addFields(element, type.declaration());
        }
        for (JfrEventType type : eventTypes) {
            declareEvent(type);
        }
    }

    /** {@return the names that event types take up: their own and those of their inline values} */
    static Set<String> namesIn(List<JfrEventType> eventTypes) {
        Set<String> names = new HashSet<>();
        Deque<FieldDeclaration> fields = new ArrayDeque<>();
        for (JfrEventType type : eventTypes) {
            names.add(type.name());
            fields.addAll(type.fields());
        }
        for (FieldDeclaration field = fields.poll(); field != null; field = fields.poll()) {
            if (!field.members().isEmpty()) {
                names.add(field.type());
                fields.addAll(field.members());
            }
        }
        return names;
    }

    long id(String type) {
        Long id = ids.get(type);
        if (id == null) {
            throw new IllegalArgumentException(
                    "the type " + type + " is unknown; register its serializer with the type manager, or declare it");
        }
        return id;
    }

    EncodingBuffer toRecord(ZoneOffset offset) {
        Element root = new Element("root");
        root.children.add(classes);
        root.child("region").set("gmtOffset", offset.getTotalSeconds() * 1000L);
        Map<String, Integer> strings = new LinkedHashMap<>();
        EncodingBuffer tree = new EncodingBuffer();
        root.writeTo(tree, strings);
        int metadataId = 1;
        EncodingBuffer body = new EncodingBuffer()
                .putNumber(RECORD_ID)
                .putNumber(0)
                .putNumber(0)
                .putNumber(metadataId);
        body.putNumber(strings.size());
        for (String string : strings.keySet()) {
            body.putString(string);
        }
        return new EncodingBuffer().putRecord(body.put(tree));
    }

    private void declareAnnotations() {
        declareAnnotation("ContentType");
        addValue(declareAnnotation("Label"));
        addValue(declareAnnotation("Category")).set("dimension", 1);
        annotate(declareAnnotation("MemoryAddress"), "ContentType");
        for (String unit : List.of("Timestamp", "Timespan", "DataAmount")) {
            Element element = declareAnnotation(unit);
            addValue(element);
            annotate(element, "ContentType");
        }
    }

    private Element declareAnnotation(String name) {
        return declare(ANNOTATIONS + name).set("superType", "java.lang.annotation.Annotation");
    }

    private Element addValue(Element annotationType) {
        return annotationType.child("field").set("name", "value").set("class", id(STRING));
    }

    private void declareEvent(JfrEventType type) {
        Element element = declare(type.name()).set("superType", "jdk.jfr.Event");
        annotate(element, "Label").set("value", type.label());
        if (!type.category().isEmpty()) {
            Element category = annotate(element, "Category");
            for (int i = 0; i < type.category().size(); i++) {
                category.set("value-" + i, type.category().get(i));
            }
        }
        addFields(element, type.fields());
    }

    private Element declare(String name) {
        long id = nextId++;
        if (ids.putIfAbsent(name, id) != null) {
            throw new IllegalArgumentException("two types are called " + name);
        }
        return classes.child("class").set("name", name).set("id", id);
    }

    private void addFields(Element owner, List<FieldDeclaration> fields) {
        for (FieldDeclaration field : fields) {
            if (!field.members().isEmpty() && !ids.containsKey(field.type())) {
                addFields(declare(field.type()), field.members());
            }
            Element element = owner.child("field").set("name", field.name()).set("class", id(field.type()));
            // The JDK takes any value of this attribute as true, so it is left out when false.
            if (field.shape() == Shape.KEY) {
                element.set("constantPool", "true");
            }
            annotate(element, "Label").set("value", field.label());
            if (field.unit() != FieldUnit.NONE) {
                Element unit = annotate(element, field.unit().annotation);
                if (field.unit().value != null) {
                    unit.set("value", field.unit().value);
                }
            }
        }
    }

    private Element annotate(Element target, String annotation) {
        return target.child("annotation").set("class", id(ANNOTATIONS + annotation));
    }

    private static final class Element {
        private final String name;
        private final Map<String, String> attributes = new LinkedHashMap<>();
        private final List<Element> children = new ArrayList<>();

        Element(String name) {
            this.name = name;
        }

        Element set(String key, Object value) {
            attributes.put(key, value.toString());
            return this;
        }

        Element child(String childName) {
            Element child = new Element(childName);
            children.add(child);
            return child;
        }

        void writeTo(EncodingBuffer out, Map<String, Integer> strings) {
            out.putNumber(index(name, strings)).putNumber(attributes.size());
            for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                out.putNumber(index(attribute.getKey(), strings)).putNumber(index(attribute.getValue(), strings));
            }
            out.putNumber(children.size());
            for (Element child : children) {
                child.writeTo(out, strings);
            }
        }

        private static int index(String string, Map<String, Integer> strings) {
            Integer known = strings.putIfAbsent(string, strings.size());
            return known == null ? strings.size() - 1 : known;
        }
    }
}
