package org.pauselens.histograms;

import java.util.Arrays;

/**
 * Counters by index, which cost about a byte each where they are used and nothing where they are not.
 *
 * <p>A counter's low byte lives in a page of 64, made on first use. Counts above 255 are carried to a page of longs,
 * which is made only when a counter of that page overflows.
 */
final class CellCounters {
    private static final int PAGE_BITS = 6;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final int IN_PAGE = PAGE_SIZE - 1;
    private static final byte[][] NO_PAGES = new byte[0][];
    private static final long[][] NO_CARRIES = new long[0][];

    private byte[][] pages = NO_PAGES;
    private long[][] carries = NO_CARRIES;

    /** Takes a non-empty cell. */
    interface Visitor {
        void visit(long cell, long count);
    }

    void increment(int cell) {
        if (++page(cell >>> PAGE_BITS)[cell & IN_PAGE] == 0) {
            carry(cell, 1 << Byte.SIZE);
        }
    }

    void add(int cell, long count) {
        byte[] page = page(cell >>> PAGE_BITS);
        long total = Byte.toUnsignedLong(page[cell & IN_PAGE]) + count;
        page[cell & IN_PAGE] = (byte) total;
        if (total > 0xFF) {
            carry(cell, total & ~0xFFL);
        }
    }

    void clear() {
        pages = NO_PAGES;
        carries = NO_CARRIES;
    }

    /** Visits the non-empty cells in ascending order. */
    void forEach(Visitor visitor) {
        for (int cell = next(0); cell >= 0; cell = next(cell + 1)) {
            visitor.visit(cell, count(cell));
        }
    }

    /** The first cell at which the running count reaches the rank, or -1. */
    int atRank(long rank) {
        long seen = 0;
        for (int cell = next(0); cell >= 0; cell = next(cell + 1)) {
            seen += count(cell);
            if (seen >= rank) {
                return cell;
            }
        }
        return -1;
    }

    private int next(int from) {
        int slot = from & IN_PAGE;
        for (int number = from >>> PAGE_BITS; number < pages.length; number++) {
            byte[] page = pages[number];
            if (page != null) {
                long[] carried = number < carries.length ? carries[number] : null;
                for (; slot < PAGE_SIZE; slot++) {
                    if (page[slot] != 0 || (carried != null && carried[slot] != 0)) {
                        return number << PAGE_BITS | slot;
                    }
                }
            }
            slot = 0;
        }
        return -1;
    }

    private long count(int cell) {
        int number = cell >>> PAGE_BITS;
        long low = Byte.toUnsignedLong(pages[number][cell & IN_PAGE]);
        return number < carries.length && carries[number] != null ? low + carries[number][cell & IN_PAGE] : low;
    }

    private byte[] page(int number) {
        byte[][] known = pages;
        return number < known.length && known[number] != null ? known[number] : newPage(number);
    }

    private byte[] newPage(int number) {
        if (number >= pages.length) {
            pages = Arrays.copyOf(pages, number + 16);
        }
        pages[number] = new byte[PAGE_SIZE];
        return pages[number];
    }

    private void carry(int cell, long amount) {
        int number = cell >>> PAGE_BITS;
        if (number >= carries.length) {
            carries = Arrays.copyOf(carries, pages.length);
        }
        if (carries[number] == null) {
            carries[number] = new long[PAGE_SIZE];
        }
        carries[number][cell & IN_PAGE] += amount;
    }
}
