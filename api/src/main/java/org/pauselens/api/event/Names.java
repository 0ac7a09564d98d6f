package org.pauselens.api.event;

/**
 * The names that every source uses for the same things, whatever its input calls them. None of the lists is closed: a
 * name that is not here arrives as the JVM printed it.
 */
public final class Names {
    private Names() {}

    /** Values of {@link Run#collector()}. */
    public static final class Collector {
        /** Garbage-First. */
        public static final String G1 = "G1";
        /** The throughput collector. */
        public static final String PARALLEL = "Parallel";
        /** The single-threaded collector, also with ParNew for its young generation. */
        public static final String SERIAL = "Serial";
        /** Concurrent Mark Sweep, also in incremental mode. */
        public static final String CMS = "CMS";
        /** The Z collector, generational or not. */
        public static final String ZGC = "ZGC";
        /** Shenandoah, generational or not. */
        public static final String SHENANDOAH = "Shenandoah";
        /**
         * The collector that never collects.
         *
         * @since 1.1
         */
        public static final String EPSILON = "Epsilon";

        private Collector() {}
    }

    /**
     * Values of {@link Run#vm()}.
     *
     * @since 1.1
     */
    public static final class Vm {
        /** The VM of OpenJDK and of Oracle's JDK. */
        public static final String HOTSPOT = "HotSpot";

        /** Eclipse OpenJ9, and the J9 of IBM's JDKs. */
        public static final String OPENJ9 = "OpenJ9";

        /** A program that GraalVM compiled ahead of time. */
        public static final String NATIVE_IMAGE = "Native Image";

        private Vm() {}
    }

    /** Values of {@link Run#format()}. */
    public static final class Format {
        /** A log written with {@code -Xlog}, JDK 9 and later. */
        public static final String UNIFIED = "unified";
        /** A log of JDK 8 or earlier. */
        public static final String LEGACY = "legacy";
        /** A flight recording. */
        public static final String JFR = "jfr";

        /**
         * The log of a native image's serial collector.
         *
         * @since 1.1
         */
        public static final String NATIVE_IMAGE = "native-image";

        private Format() {}
    }

    /**
     * Values of {@link Pause#kind()}: the JVM's title, without {@code Pause} and the cause, in the words of recent JDKs.
     * ZGC and Shenandoah have kinds such as {@code Mark Start} and {@code Init Mark}; in their generational modes
     * {@code (Young)}, {@code (Old)} or {@code (Global)} follows.
     */
    public static final class Kind {
        /** A young collection that the input does not describe further. */
        public static final String YOUNG = "Young";
        /** G1's ordinary young collection. */
        public static final String YOUNG_NORMAL = "Young (Normal)";
        /** G1's young collection that starts marking; "initial mark" before JDK 11. */
        public static final String YOUNG_CONCURRENT_START = "Young (Concurrent Start)";
        /** G1's last young collection before the mixed ones. */
        public static final String YOUNG_PREPARE_MIXED = "Young (Prepare Mixed)";
        /** G1's collection of the young generation and some old regions. */
        public static final String YOUNG_MIXED = "Young (Mixed)";
        /** A collection of the whole heap, also one that began as a young collection. */
        public static final String FULL = "Full";
        /** The start of CMS marking. */
        public static final String INITIAL_MARK = "Initial Mark";
        /** The end of G1 or CMS marking. */
        public static final String REMARK = "Remark";
        /** G1's accounting after marking. */
        public static final String CLEANUP = "Cleanup";
        /** A Shenandoah cycle finished with the program stopped. Its cause is the stage at which it gave up. */
        public static final String DEGENERATED = "Degenerated GC";

        private Kind() {}
    }

    /** Members of {@link Pause#marks()}. */
    public static final class Mark {
        /** G1 had no room for survivors: "to-space exhausted" before JDK 21. */
        public static final String EVACUATION_FAILURE = "Evacuation Failure";
        /** G1 left regions in place because native code had pinned objects in them. */
        public static final String PINNED = "Pinned";
        /** The old generation had no room for survivors. */
        public static final String PROMOTION_FAILED = "Promotion Failed";
        /** CMS did not finish before the old generation filled. */
        public static final String CONCURRENT_MODE_FAILURE = "Concurrent Mode Failure";
        /** A requested collection cut a CMS cycle short. */
        public static final String CONCURRENT_MODE_INTERRUPTED = "Concurrent Mode Interrupted";
        /** A young collection ran inside this pause: a scavenge before remark, or the attempt that led to a full one. */
        public static final String INCLUDES_YOUNG = "Includes Young";

        /**
         * The pause that ends concurrent marking swept the whole heap too, so that its size after is the live set.
         *
         * @since 1.1
         */
        public static final String INCLUDES_SWEEP = "Includes Sweep";

        /** A degenerated Shenandoah collection freed too little, and went on as a full one in the same pause. */
        public static final String UPGRADED_TO_FULL = "Upgraded to Full";

        private Mark() {}
    }

    /** Keys of {@link Pause#spaces()}. */
    public static final class Space {
        /** Eden and survivors together. */
        public static final String YOUNG = "Young";
        /** Where objects are allocated. */
        public static final String EDEN = "Eden";
        /** The survivor space in use. */
        public static final String SURVIVOR = "Survivor";
        /** The old generation; with G1, without humongous regions. */
        public static final String OLD = "Old";
        /** G1's regions for large objects. */
        public static final String HUMONGOUS = "Humongous";
        /** Class metadata, outside the heap; the permanent generation before JDK 8. */
        public static final String METASPACE = "Metaspace";

        private Space() {}
    }
}
