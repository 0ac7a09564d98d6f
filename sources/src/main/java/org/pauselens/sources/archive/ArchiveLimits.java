package org.pauselens.sources.archive;

import org.pauselens.api.spi.InputException;

/** How much an archive may hold. GC logs compress by a factor of 5 to 40; deflate can reach 1,000. */
final class ArchiveLimits {
    static final int ENTRIES = 10_000;

    /** A zip that is no file of its own has no index to seek by, so each entry costs a pass over those before it. */
    static final int STREAMED_ENTRIES = 64;

    /** A zip on a pipe is held in memory, since its entries are read in an order of their own. */
    static final int PIPED_ZIP_BYTES = 16 << 20;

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

    static void checkEntries(String name, int entries, int limit) throws InputException {
        if (entries > limit) {
            String where = limit == ENTRIES ? "" : " for a zip in an archive or on a pipe";
            throw new InputException(name + ": more than " + limit + " entries, which is the limit" + where
                    + "; unpack it and name the logs");
        }
    }
}
