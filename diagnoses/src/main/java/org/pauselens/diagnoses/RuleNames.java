package org.pauselens.diagnoses;

/** The names of the rules, by which findings also refer to the symptoms that they explain. */
final class RuleNames {
    static final String THRASHING = "thrashing";
    static final String FULL_GC = "full-gc";
    static final String EVACUATION_FAILURE = "evacuation-failure";
    static final String ALLOCATION_STALL = "allocation-stall";
    static final String DEGENERATED_GC = "degenerated-gc";
    static final String LIVE_SET_GROWTH = "live-set-growth";
    static final String METASPACE = "metaspace";
    static final String EXPLICIT_GC = "explicit-gc";
    static final String HUMONGOUS_ALLOCATION = "humongous-allocation";
    static final String PAUSE_GOAL = "pause-goal";
    static final String WORKER_IMBALANCE = "worker-imbalance";
    static final String ROOT_SCANNING = "root-scanning";
    static final String REMEMBERED_SETS = "remembered-sets";
    static final String REFERENCE_PROCESSING = "reference-processing";
    static final String WEAK_PROCESSING = "weak-processing";
    static final String MIXED_PAUSES = "mixed-pauses";
    static final String SAFEPOINTS = "safepoints";
    static final String CPU_STARVATION = "cpu-starvation";
    static final String KERNEL_TIME = "kernel-time";
    static final String PREMATURE_PROMOTION = "premature-promotion";
    static final String SURVIVOR_COPYING = "survivor-copying";
    static final String GC_LOCKER = "gc-locker";
    static final String GC_OVERHEAD = "gc-overhead";
    static final String CONTINUOUS_MARKING = "continuous-marking";
    static final String ERGONOMICS = "ergonomics";

    private RuleNames() {}
}
