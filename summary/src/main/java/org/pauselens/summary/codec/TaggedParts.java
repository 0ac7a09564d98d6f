package org.pauselens.summary.codec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The parts that {@link Encoder#part} wrote, by tag. A reader asks for those that it knows, in any order, and so passes
 * over the others.
 */
public final class TaggedParts {
    /** Reads what one part holds. */
    public interface Content<T> {
        T read(Decoder in) throws IOException;
    }

    private final Map<String, List<byte[]>> byTag = new HashMap<>();

    /** Reads parts until the input ends. */
    public TaggedParts(Decoder in) throws IOException {
        while (!in.isAtEnd()) {
            byTag.computeIfAbsent(in.text(), tag -> new ArrayList<>()).add(in.bytes());
        }
    }

    /** Reads every part of a tag, in the order written. */
    public <T> List<T> all(String tag, Content<T> content) throws IOException {
        List<T> values = new ArrayList<>();
        for (byte[] bytes : byTag.getOrDefault(tag, List.of())) {
            values.add(content.read(Decoder.of(bytes)));
        }
        return values;
    }

    public <T> Optional<T> optional(String tag, Content<T> content) throws IOException {
        return all(tag, content).stream().findFirst();
    }

    public <T> T required(String tag, Content<T> content) throws IOException {
        return optional(tag, content).orElseThrow(() -> new IOException("it lacks the part '" + tag + "'"));
    }
}
