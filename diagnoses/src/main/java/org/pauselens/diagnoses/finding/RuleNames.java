package org.pauselens.diagnoses.finding;

/** The names of the rules, by which findings also refer to the symptoms that they explain. */
public final class RuleNames {
    public static final String THRASHING = "thrashing";
    public static final String FULL_GC = "full-gc";
    public static final String EVACUATION_FAILURE = "evacuation-failure";
    public static final String ALLOCATION_STALL = "allocation-stall";
    public static final String PACING = "pacing";
    public static final String DEGENERATED_GC = "degenerated-gc";
    public static final String LIVE_SET_GROWTH = "live-set-growth";
    public static final String METASPACE = "metaspace";
    public static final String EXPLICIT_GC = "explicit-gc";
    public static final String HUMONGOUS_ALLOCATION = "humongous-allocation";
    public static final String PAUSE_GOAL = "pause-goal";
    public static final String WORKER_IMBALANCE = "worker-imbalance";
    public static final String ROOT_SCANNING = "root-scanning";
    public static final String REMEMBERED_SETS = "remembered-sets";
    public static final String REFERENCE_PROCESSING = "reference-processing";
    public static final String WEAK_PROCESSING = "weak-processing";
    public static final String MIXED_PAUSES = "mixed-pauses";
    public static final String SAFEPOINTS = "safepoints";
    public static final String CPU_STARVATION = "cpu-starvation";
    public static final String KERNEL_TIME = "kernel-time";
    public static final String PREMATURE_PROMOTION = "premature-promotion";
    public static final String SURVIVOR_COPYING = "survivor-copying";
    public static final String GC_LOCKER = "gc-locker";
    public static final String GC_OVERHEAD = "gc-overhead";
    public static final String CONTINUOUS_MARKING = "continuous-marking";
    public static final String ERGONOMICS = "ergonomics";

    public static final String FRAGMENTATION = "fragmentation";
    public static final String CMS_REMARK = "cms-remark";
    public static final String GC_THREADS = "gc-threads";
    public static final String JVM_FLAGS = "jvm-flags";

    private RuleNames() {}
}
