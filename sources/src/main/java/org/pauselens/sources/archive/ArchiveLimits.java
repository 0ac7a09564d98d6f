package org.pauselens.sources.archive;

import org.pauselens.api.spi.InputException;

/** How much an archive may hold. GC logs compress by a factor of 5 to 40; deflate can reach 1,000. */
final class ArchiveLimits {
    static final int ENTRIES = 10_000;

    private static final long COPY_BYTES = 16L << 30;
    private static final int TAR_EXTENSION_BYTES = 1 << 20;
    private static final int NAME_LENGTH = 4096;

    private static final long FREE_BYTES = 256L << 20;
    private static final int RATIO = 200;

    // What is compressed already hardly shrinks again, and the ratios of nested archives multiply.
    private static final long NESTED_FREE_BYTES = 1L << 20;
    private static final int NESTED_RATIO = 20;

    private ArchiveLimits() {}

    static void checkExpansion(String name, long packedBytes, long expandedBytes, boolean holdsArchive)
            throws InputException {
        long freeBytes = holdsArchive ? NESTED_FREE_BYTES : FREE_BYTES;
        int ratio = holdsArchive ? NESTED_RATIO : RATIO;
        if (expandedBytes > freeBytes && expandedBytes / ratio > packedBytes) {
            throw new InputException(name + ": expands to over " + (freeBytes >> 20) + " MB and over " + ratio
                    + " times its size, which is the limit; if it is a real log, unpack it first");
        }
    }

    static void checkEntries(String name, int entries) throws InputException {
        if (entries > ENTRIES) {
            throw past(name, "more than " + ENTRIES + " entries");
        }
    }

    static void checkCopy(String name, long bytes) throws InputException {
        if (bytes > COPY_BYTES) {
            throw past(name, "needs a temporary file of more than " + (COPY_BYTES >> 30) + " GB");
        }
    }

    static void checkTarExtension(String name, long bytes) throws InputException {
        if (bytes > TAR_EXTENSION_BYTES) {
            throw past(name, "an entry has more than " + (TAR_EXTENSION_BYTES >> 20) + " MB of attributes");
        }
    }

    static void checkEntryName(String name, String entryName) throws InputException {
        if (entryName.length() > NAME_LENGTH) {
            throw past(name, "an entry's name has more than " + NAME_LENGTH + " characters");
        }
    }

    private static InputException past(String name, String what) {
        return new InputException(name + ": " + what + ", which is the limit; unpack it and name the logs");
    }
}
