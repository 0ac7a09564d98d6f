package org.pauselens.phases;

/** The phases that G1's workers time for themselves, as they stood between JDK 9 and 10. */
public enum G1ParallelPhase {
    /** When the worker started, from {@link G1GCPhaseTimes#uptimeNanos()}. */
    GC_WORKER_START("GC Worker Start"),
    /** All roots outside the heap. */
    EXT_ROOT_SCANNING("Ext Root Scanning"),
    /** Thread stacks. */
    THREAD_ROOTS("Thread Roots"),
    /** Interned strings. */
    STRING_TABLE_ROOTS("StringTable Roots"),
    /** The JVM's own objects. */
    UNIVERSE_ROOTS("Universe Roots"),
    /** Global JNI handles. */
    JNI_HANDLES_ROOTS("JNI Handles Roots"),
    /** Monitors. */
    OBJECT_SYNCHRONIZER_ROOTS("ObjectSynchronizer Roots"),
    /** The flat profiler. */
    FLAT_PROFILER_ROOTS("FlatProfiler Roots"),
    /** Management beans. */
    MANAGEMENT_ROOTS("Management Roots"),
    /** Loaded classes. */
    SYSTEM_DICTIONARY_ROOTS("SystemDictionary Roots"),
    /** The graph of class loaders. */
    CLDG_ROOTS("CLDG Roots"),
    /** Agents. */
    JVMTI_ROOTS("JVMTI Roots"),
    /** References that concurrent marking has found. */
    CM_REF_PROCESSOR_ROOTS("CM RefProcessor Roots"),
    /** Waiting for the other workers to finish the strong class loaders. */
    WAIT_FOR_STRONG_CLD("Wait For Strong CLD"),
    /** The remaining class loaders. */
    WEAK_CLD_ROOTS("Weak CLD Roots"),
    /** Filtering marking's buffers. It prints among the roots, but is no part of their time. */
    SATB_FILTERING("SATB Filtering"),
    /** Updating remembered sets. Its work item is Processed Buffers. */
    UPDATE_RS("Update RS"),
    /** The hot card cache. */
    SCAN_HCC("Scan HCC"),
    /** Scanning remembered sets. */
    SCAN_RS("Scan RS"),
    /** References in compiled code. */
    CODE_ROOT_SCANNING("Code Root Scanning"),
    /** References in code compiled ahead of time. Its time also lands in {@link #GC_WORKER_OTHER}. */
    AOT_ROOT_SCANNING("AOT Root Scanning"),
    /** Copying live objects. */
    OBJECT_COPY("Object Copy"),
    /** Looking for work and agreeing that there is none. Its work item is Termination Attempts. */
    TERMINATION("Termination"),
    /** What the main phases leave of the worker's total; filled in when the pause ends. */
    GC_WORKER_OTHER("GC Worker Other"),
    /** From the worker's start to its end; filled in when the pause ends. */
    GC_WORKER_TOTAL("GC Worker Total"),
    /** When the worker finished, from {@link G1GCPhaseTimes#uptimeNanos()}. */
    GC_WORKER_END("GC Worker End"),
    /** Keeping alive the references that marking has found. */
    PARALLEL_PRESERVE_CM_REFS("Parallel Preserve CM Refs"),
    /** String deduplication's queue. */
    QUEUE_FIXUP("Queue Fixup"),
    /** String deduplication's table. */
    TABLE_FIXUP("Table Fixup"),
    /** Dirtying cards again. Its work item is Redirtied Cards. */
    PARALLEL_REDIRTY("Parallel Redirty"),
    /** Freeing young regions. */
    YOUNG_FREE_COLLECTION_SET("Young Free Collection Set"),
    /** Freeing old regions. */
    NON_YOUNG_FREE_COLLECTION_SET("Non-Young Free Collection Set");

    private final String title;

    G1ParallelPhase(String title) {
        this.title = title;
    }

    /** {@return its name in logs and reports} */
    public String title() {
        return title;
    }
}
