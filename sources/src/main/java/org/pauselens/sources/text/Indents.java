package org.pauselens.sources.text;

/** The indentation of each phase that is still open, which gives the next row its depth. */
public final class Indents {
    private final int[] indents = new int[Limits.PHASE_DEPTH];
    private int depth;

    /** Opens a phase and returns its depth; or -1, if that would nest more than {@link Limits#PHASE_DEPTH}. */
    public int open(int indent) {
        if (closeFrom(indent) == indents.length) {
            return -1;
        }
        indents[depth] = indent;
        return depth++;
    }

    /** Ends the phases that are indented this far or further, and returns how many are still open. */
    public int closeFrom(int indent) {
        while (depth > 0 && indents[depth - 1] >= indent) {
            depth--;
        }
        return depth;
    }

    /** How many phases are open, if they are indented by 1, 2 and so on; or else -1. */
    public int regularDepth() {
        return depth == 0 || (indents[0] == 1 && indents[depth - 1] == depth) ? depth : -1;
    }

    /** Makes so many phases the open ones, indented by 1, 2 and so on. */
    public void reset(int open) {
        for (depth = 0; depth < open; depth++) {
            indents[depth] = depth + 1;
        }
    }
}
