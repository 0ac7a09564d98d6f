package org.pauselens.openj9.xml;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.pauselens.api.spi.InputException;

/**
 * Has the JDK's streaming parser read tags, a few at a time. That parser stops for good at the first fault and keeps
 * every name that it meets. So each batch is a small document of its own, and a damaged tag costs only itself.
 */
final class TagBatch {
    private static final int MOST_TAGS = 128;

    private record Found(String name, Tag.Form form, long line, String attributes) {}

    private final XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    private final List<Found> waiting = new ArrayList<>();
    private final TagSink sink;

    TagBatch(TagSink sink) {
        this.sink = sink;
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    }

    void add(String name, Tag.Form form, long line, String attributes) throws InputException {
        waiting.add(new Found(name, form, line, attributes));
        if (waiting.size() == MOST_TAGS) {
            flush();
        }
    }

    void flush() throws InputException {
        List<Tag> tags = new ArrayList<>();
        while (tags.size() < waiting.size()) {
            try {
                parseRest(tags);
            } catch (XMLStreamException e) {
                Found damaged = waiting.get(tags.size());
                tags.add(new Tag(damaged.name, Tag.Form.DAMAGED, damaged.line, Map.of()));
            }
        }
        waiting.clear();
        for (Tag tag : tags) {
            sink.accept(tag);
        }
    }

    private void parseRest(List<Tag> tags) throws XMLStreamException {
        List<Found> rest = waiting.subList(tags.size(), waiting.size());
        StringBuilder document = new StringBuilder("<batch>");
        for (Found found : rest) {
            document.append("<tag ").append(found.attributes).append("/>");
        }
        XMLStreamReader xml = factory.createXMLStreamReader(
                new StringReader(document.append("</batch>").toString()));
        xml.nextTag();
        for (Found found : rest) {
            xml.nextTag();
            Map<String, String> attributes = new HashMap<>();
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
            }
            xml.nextTag();
            tags.add(new Tag(found.name, found.form, found.line, attributes));
        }
    }
}
