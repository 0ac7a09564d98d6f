package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** What pax records and GNU's long names say of the next entry, in place of its own header. */
final class TarExtensions {
    private @Nullable String name;
    private @Nullable String sparseName;
    private long sizeBytes = -1;
    private boolean beginsWithSparseMap;

    void readLongName(byte[] content) {
        name = TarHeader.text(content, 0, content.length);
    }

    /** Reads records such as {@code 15 path=gc.log\n}, each led by its own length. Returns false if one is malformed. */
    boolean readPax(byte[] content) {
        String text = new String(content, ISO_8859_1);
        try {
            for (int start = 0; start < text.length() && text.charAt(start) != 0; ) {
                int space = text.indexOf(' ', start);
                int equals = space < 0 ? -1 : text.indexOf('=', space);
                long end = equals < 0 ? -1 : (long) start + Integer.parseInt(text, start, space, 10);
                if (end <= equals + 1 || end > text.length()) {
                    return false;
                }
                start = (int) end;
                put(text.substring(space + 1, equals), new String(content, equals + 1, start - equals - 2, UTF_8));
            }
        } catch (NumberFormatException e) {
            return false;
        }
        return true;
    }

    /** An empty value means that the header's own value applies. */
    private void put(String key, String value) {
        switch (key) {
            case "path" -> name = value.isEmpty() ? null : value;
            case "size" -> sizeBytes = value.isEmpty() ? -1 : Long.parseLong(value);
            case "GNU.sparse.name" -> sparseName = value;
            case "GNU.sparse.major" -> beginsWithSparseMap = value.equals("1");
            default -> {}
        }
    }

    String name(TarHeader header) {
        String whole = sparseName != null ? sparseName : name != null ? name : header.name();
        return whole.startsWith("./") ? whole.substring("./".length()) : whole;
    }

    long sizeBytes(TarHeader header) {
        if (!header.hasContent()) {
            return 0;
        }
        return sizeBytes < 0 ? header.sizeBytes() : sizeBytes;
    }

    /** Whether the content begins with the list of a sparse file's stretches. */
    boolean beginsWithSparseMap() {
        return beginsWithSparseMap;
    }
}
