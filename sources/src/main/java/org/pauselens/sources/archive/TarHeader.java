package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The block that stands before each entry of a tar file, in the layout of POSIX (ustar) or of GNU tar. */
final class TarHeader {
    static final int BLOCK_BYTES = 512;

    static final char GNU_LONG_NAME = 'L';
    static final char GNU_LONG_LINK = 'K';
    static final char GNU_SPARSE = 'S';
    static final char PAX = 'x';

    private static final int NAME_BYTES = 100;
    private static final int SIZE_AT = 124;
    private static final int SIZE_BYTES = 12;
    private static final int CHECKSUM_AT = 148;
    private static final int CHECKSUM_BYTES = 8;
    private static final int TYPE_AT = 156;
    private static final int MAGIC_AT = 257;
    private static final int MAGIC_BYTES = 6;
    private static final int PREFIX_AT = 345;
    private static final int PREFIX_BYTES = 155;
    private static final int SPARSE_MAP_GOES_ON_AT = 482;
    private static final byte[] BLANK = new byte[BLOCK_BYTES];

    private final byte[] block;

    TarHeader(byte[] block) {
        this.block = block;
    }

    /** Blocks of zeros end an archive. */
    boolean isBlank() {
        return Arrays.equals(block, BLANK);
    }

    /** The checksum adds up the block with its own field taken as spaces. Some writers add signed bytes. */
    boolean isValid() {
        long unsigned = 0;
        long signed = 0;
        for (int i = 0; i < BLOCK_BYTES; i++) {
            byte value = i >= CHECKSUM_AT && i < CHECKSUM_AT + CHECKSUM_BYTES ? (byte) ' ' : block[i];
            unsigned += value & 0xff;
            signed += value;
        }
        long stated = octal(CHECKSUM_AT, CHECKSUM_BYTES);
        return stated >= 0 && (stated == unsigned || stated == signed) && sizeBytes() >= 0;
    }

    char type() {
        return (char) (block[TYPE_AT] & 0xff);
    }

    boolean isFile() {
        return type() == '0' || type() == '\0' || type() == '7' || type() == GNU_SPARSE;
    }

    /** Links, devices, folders and pipes have no content, whatever size they state. */
    boolean hasContent() {
        return type() < '1' || type() > '6';
    }

    /** Whether blocks with more of a sparse file's map stand between this one and the content. */
    boolean hasSparseBlocks() {
        return type() == GNU_SPARSE && block[SPARSE_MAP_GOES_ON_AT] != 0;
    }

    /** GNU tar, whose magic is {@code "ustar "}, keeps other things where POSIX has the start of a long name. */
    String name() {
        String prefix = text(block, MAGIC_AT, MAGIC_BYTES).equals("ustar") ? text(block, PREFIX_AT, PREFIX_BYTES) : "";
        return (prefix.isEmpty() ? "" : prefix + "/") + text(block, 0, NAME_BYTES);
    }

    /** Negative if it cannot be read. From 8 GB on it is a binary number, marked by its top bit. */
    long sizeBytes() {
        if (block[SIZE_AT] != (byte) 0x80) {
            return octal(SIZE_AT, SIZE_BYTES);
        }
        long size = 0;
        for (int i = SIZE_AT + 1; i < SIZE_AT + SIZE_BYTES; i++) {
            if (size > Long.MAX_VALUE >> Byte.SIZE) {
                return -1;
            }
            size = size << Byte.SIZE | (block[i] & 0xff);
        }
        return size;
    }

    private long octal(int offset, int length) {
        String digits = text(block, offset, length).strip();
        try {
            return digits.isEmpty() ? 0 : Long.parseLong(digits, 8);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** The text of a field, which ends at a NUL unless it is full. */
    static String text(byte[] bytes, int offset, int length) {
        int used = 0;
        while (used < length && bytes[offset + used] != 0) {
            used++;
        }
        return new String(bytes, offset, used, UTF_8);
    }
}
