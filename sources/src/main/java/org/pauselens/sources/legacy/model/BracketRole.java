package org.pauselens.sources.legacy.model;

/** What a bracket stands for. */
public enum BracketRole {
    /** {@code [GC}: a young collection or a CMS mark, and sometimes more. What is inside it tells which. */
    GC,
    FULL_GC,
    G1_EVACUATION,
    G1_REMARK,
    G1_CLEANUP,
    SHENANDOAH_PAUSE,

    YOUNG,
    OLD,
    METASPACE,
    PERMANENT,
    CMS_INITIAL_MARK,
    CMS_REMARK,
    /** The young generation's size, with which a CMS remark begins. */
    YOUNG_OCCUPANCY,
    PHASE,
    /** Timed work that may stand outside a pause, and may have one written into it. */
    ASIDE,

    /** Concurrent work of CMS or G1, written in one piece. */
    CONCURRENT,
    SHENANDOAH_CONCURRENT,
    TIMES,
    G1_SIZES,
    /** G1's reasons for a decision, written in one piece. They are stepped over. */
    ERGONOMICS,
    UNKNOWN;

    public boolean isPause() {
        return compareTo(SHENANDOAH_PAUSE) <= 0;
    }
}
