package org.pauselens.sources.log.lines;

/** Takes out what a terminal or a web page put into a line: colour codes, and no-break spaces in place of spaces. */
public final class LineCleaner {
    static final byte ESCAPE = 0x1b;
    static final byte NO_BREAK_SPACE_END = (byte) 0xa0;
    private static final byte NO_BREAK_SPACE_START = (byte) 0xc2;

    private LineCleaner() {}

    /** Cleans the bytes between two indexes in place, and returns where they now end. */
    public static int clean(byte[] bytes, int from, int to) {
        int end = from;
        int i = from;
        while (i < to) {
            boolean hasNext = i + 1 < to;
            if (bytes[i] == ESCAPE && hasNext && bytes[i + 1] == '[') {
                i = afterControlSequence(bytes, i + 2, to);
            } else if (bytes[i] == NO_BREAK_SPACE_START && hasNext && bytes[i + 1] == NO_BREAK_SPACE_END) {
                bytes[end++] = ' ';
                i += 2;
            } else {
                bytes[end++] = bytes[i++];
            }
        }
        return end;
    }

    /** In ECMA-48, parameters are the bytes from space to {@code ?}, and one more byte ends the sequence. */
    private static int afterControlSequence(byte[] bytes, int parameters, int to) {
        int i = parameters;
        while (i < to && bytes[i] >= ' ' && bytes[i] <= '?') {
            i++;
        }
        return Math.min(to, i + 1);
    }
}
