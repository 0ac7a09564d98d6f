package org.pauselens.sources.text;

/** The indentation of each phase that is still open, which gives the next row its depth. */
public final class Indents {
    private final int[] indents = new int[ParserLimits.PHASE_DEPTH];
    private int depth;

    /** Opens a phase and returns its depth; or -1, if that would nest more than {@link ParserLimits#PHASE_DEPTH}. */
    public int open(int indent) {
        if (closeFrom(indent) == indents.length) {
            return -1;
        }
        indents[depth] = indent;
        return depth++;
    }

    public void closeAll() {
        depth = 0;
    }

    /** Ends the phases that are indented this far or further, and returns how many are still open. */
    public int closeFrom(int indent) {
        while (depth > 0 && indents[depth - 1] >= indent) {
            depth--;
        }
        return depth;
    }
}
