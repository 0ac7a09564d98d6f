package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/** The containers that logs arrive in, known by their magic numbers. */
enum ArchiveType {
    GZIP("gzip", 0, "\u001f\u008b"),
    ZIP("zip", 0, "PK\3\4", "PK\5\6"),
    TAR("tar", 257, "ustar\0", "ustar  \0"),
    BZIP2("bzip2", 4, "1AY&SY"),
    XZ("xz", 0, "\u00fd7zXZ\0"),
    ZSTANDARD("Zstandard", 0, "(\u00b5/\u00fd"),
    SEVEN_ZIP("7-Zip", 0, "7z\u00bc\u00af'\u001c");

    /** Enough to hold every magic number. */
    static final int HEAD_BYTES = 265;

    private final String label;
    private final int offset;
    private final String magic;
    private final String otherMagic;

    ArchiveType(String label, int offset, String magic) {
        this(label, offset, magic, magic);
    }

    ArchiveType(String label, int offset, String magic, String otherMagic) {
        this.label = label;
        this.offset = offset;
        this.magic = magic;
        this.otherMagic = otherMagic;
    }

    static @Nullable ArchiveType of(byte[] head) {
        String text = new String(head, 0, Math.min(head.length, HEAD_BYTES), ISO_8859_1);
        for (ArchiveType kind : values()) {
            if (text.startsWith(kind.magic, kind.offset) || text.startsWith(kind.otherMagic, kind.offset)) {
                return kind;
            }
        }
        return null;
    }

    /** Whether it is one that is decompressed here. */
    boolean isCompressed() {
        return this == GZIP || this == ZIP;
    }

    String label() {
        return label;
    }
}
