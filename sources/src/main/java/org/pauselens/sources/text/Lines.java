package org.pauselens.sources.text;

/** Whole lines in a buffer, whose ends have not been looked for. It is reused. */
public final class Lines {
    private final Line line;
    private byte[] bytes = {};
    private int start;
    private int limit;
    private int carriageReturns;
    private long number;

    /** Takes the object in which it gives each line. */
    public Lines(Line line) {
        this.line = line;
    }

    /**
     * Takes where the first line begins, the index of the last one's LF or end, and the first one's number.
     *
     * @param crLf whether lines are expected to end in CR and LF, and not in LF alone
     */
    public void set(byte[] array, int from, int to, long lineNumber, boolean crLf) {
        bytes = array;
        start = from;
        limit = to;
        number = lineNumber;
        carriageReturns = crLf ? 1 : 0;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Where the next line begins. */
    public int start() {
        return start;
    }

    /** The index of the last line's LF or end. */
    public int limit() {
        return limit;
    }

    /** How many are expected before each LF. */
    public int carriageReturns() {
        return carriageReturns;
    }

    /** The next line's number. */
    public long number() {
        return number;
    }

    /** Steps over the next line, which ends at an index. */
    public void skip(int end) {
        start = end + carriageReturns + 1;
        number++;
    }

    /** Steps over the next line, which ends at an index, and returns it. */
    public Line take(int end) {
        line.set(bytes, start, end, number);
        skip(end);
        return line;
    }
}
