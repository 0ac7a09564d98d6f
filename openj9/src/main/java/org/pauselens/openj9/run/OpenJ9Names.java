package org.pauselens.openj9.run;

import org.pauselens.api.event.Names;

/** The names that this module's source gives and its rules read, beside those of {@link Names}. */
public final class OpenJ9Names {
    public static final String FORMAT = "openj9";
    public static final String GENCON = "gencon";
    public static final String BALANCED = "balanced";

    public static final String MARK_INCREMENT = "Mark Increment";
    /** The kind of a stop in which nothing was collected, or nothing that this reader knows. */
    public static final String OTHER_KIND = "Other";

    public static final String NATIVE_MEMORY_CAUSE = "native out of memory";

    public static final String SURVIVOR_OVERFLOW = "Survivor Overflow";
    public static final String UNSATISFIED = "Allocation Unsatisfied";
    /** Begins a mark that ends with the JVM's reason. */
    public static final String PERCOLATED = "Percolated: ";
    /** Begins a mark that ends with the JVM's reason. */
    public static final String COMPACTED = "Compacted: ";

    public static final String COMPACT_PHASE = "compact";
    public static final String REQUESTED_BYTES = "bytes requested";
    public static final String REFUSED_BYTES = "bytes refused";

    private OpenJ9Names() {}

    /** Whether something asked for a collection of this cause, and no lack of room brought it about. */
    public static boolean isRequest(String cause) {
        return !cause.isEmpty() && !cause.startsWith("Allocation ");
    }
}
