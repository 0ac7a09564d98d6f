package org.pauselens.phases;

/** G1's serial timers, as they stood between JDK 9 and 10. */
public enum G1SerialPhase {
    /** Checking the heap first; it lands in Other. */
    VERIFY_BEFORE("Verify Before"),
    /** Waiting for marking to finish with the survivors. */
    ROOT_REGION_SCAN_WAITING("Root Region Scan Waiting"),
    /** Retiring threads' allocation buffers; it prints under Pre Evacuate and lands in Other. */
    PREPARE_TLABS("Prepare TLABs"),
    /** The young part of Choose Collection Set. */
    YOUNG_CHOICE("Young Choice"),
    /** The old part of Choose Collection Set. */
    NON_YOUNG_CHOICE("Non-Young Choice"),
    /** Finding large objects that may be reclaimed. */
    HUMONGOUS_REGISTER("Humongous Register"),
    /** The wall-clock time of the workers' main task. */
    EVACUATE_COLLECTION_SET("Evacuate Collection Set"),
    /** Updating compiled code for moved objects. */
    CODE_ROOTS_FIXUP("Code Roots Fixup"),
    /** Keeping alive the references that marking has found. */
    PRESERVE_CM_REFS("Preserve CM Refs"),
    /** Soft, weak, final and phantom references. */
    REFERENCE_PROCESSING("Reference Processing"),
    /** Updating string deduplication for moved objects. */
    STRING_DEDUP_FIXUP("String Dedup Fixup"),
    /** Cleaning scanned cards. */
    CLEAR_CARD_TABLE("Clear Card Table"),
    /** The first part of Evacuation Failure. */
    RECALCULATE_USED("Recalculate Used"),
    /** The second part of Evacuation Failure. */
    REMOVE_SELF_FORWARDS("Remove Self Forwards"),
    /** The third part of Evacuation Failure. */
    RESTORE_REM_SET("Restore RemSet"),
    /** Handing cleared references to the program. */
    REFERENCE_ENQUEUING("Reference Enqueuing"),
    /** Merging the workers' statistics and age tables. */
    MERGE_PER_THREAD_STATE("Merge Per-Thread State"),
    /** Freeing old tables of code roots. */
    CODE_ROOTS_PURGE("Code Roots Purge"),
    /** Dirtying cards again. */
    REDIRTY_CARDS("Redirty Cards"),
    /** Clearing the marks on class loaders. */
    CLEAR_CLAIMED_MARKS("Clear Claimed Marks"),
    /** Updating pointers into moved objects; it prints under Post Evacuate and lands in Other. */
    DERIVED_POINTER_TABLE_UPDATE("DerivedPointerTable Update"),
    /** Freeing the evacuated regions. */
    FREE_COLLECTION_SET("Free Collection Set"),
    /** The part of that which one thread does. */
    FREE_COLLECTION_SET_SERIAL("Free Collection Set Serial"),
    /** Freeing dead large objects. */
    HUMONGOUS_RECLAIM("Humongous Reclaim"),
    /** Sizing threads' allocation buffers; it prints under Post Evacuate and lands in Other. */
    RESIZE_TLABS("Resize TLABs"),
    /** Growing the heap. */
    EXPAND_HEAP_AFTER_COLLECTION("Expand Heap After Collection"),
    /** Checking the heap afterwards; it lands in Other. */
    VERIFY_AFTER("Verify After");

    private final String title;

    G1SerialPhase(String title) {
        this.title = title;
    }

    /** {@return its name in logs and reports} */
    public String title() {
        return title;
    }
}
