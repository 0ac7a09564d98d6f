package org.pauselens.api.summary;

/**
 * How the new side of a {@link Diff} stands against the base, in what collection costs for the same work.
 *
 * @since 1.1
 */
public enum DiffVerdict {
    /** It costs less, by more than identical runs differ. */
    BETTER,
    /** It costs more, by more than identical runs differ. */
    WORSE,
    /** One part of the cost fell and another rose, or the cost fell and the pause goal is now broken. */
    MIXED,
    /** Identical runs differ as much. That does not prove the two equal. */
    INDISTINGUISHABLE,
    /** The inputs do not allow a verdict. */
    UNKNOWN
}
