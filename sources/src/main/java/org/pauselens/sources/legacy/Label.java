package org.pauselens.sources.legacy;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;

/**
 * The words after an opening bracket. They are matched as a prefix, since the next piece often follows with no space.
 *
 * @param collector the collector that alone writes it, if there is one
 * @param timed whether the bracket closes with a duration, perhaps many lines later
 */
record Label(Token token, Role role, @Nullable String collector, boolean timed) {
    static final Label UNKNOWN = new Label(Token.of("?"), Role.UNKNOWN, null, false);

    /** What {@code [ParNew} is without PrintGCDetails, when it stands in the place of {@code [GC}. */
    static final Label BARE_PAR_NEW = new Label(Token.of("ParNew"), Role.GC, null, true);

    /** By first character. Where one label begins another, the longer is first. */
    private static final Label[][] KNOWN = new Label[128][0];

    static {
        String g1 = Names.Collector.G1;
        String cms = Names.Collector.CMS;
        String shenandoah = Names.Collector.SHENANDOAH;
        add(Role.G1_EVACUATION, g1, true, "GC pause");
        add(Role.G1_REMARK, g1, true, "GC remark");
        add(Role.G1_CLEANUP, g1, true, "GC cleanup");
        add(Role.CONCURRENT, g1, false, "GC concurrent-");
        add(Role.ERGONOMICS, null, false, "G1Ergonomics ");
        add(Role.PHASE, null, true, "GC ref-proc");
        add(Role.UNKNOWN, null, false, "GC Worker", "Unloading class");
        add(Role.GC, null, true, "GC");
        add(Role.FULL_GC, null, true, "Full GC");
        add(Role.SHENANDOAH_PAUSE, shenandoah, true, "Pause Init", "Pause Final", "Pause Full", "Pause Degenerated");
        add(Role.SHENANDOAH_CONCURRENT, shenandoah, true, "Concurrent ");
        add(Role.TIMES, null, false, "Times: user=");
        add(Role.G1_SIZES, g1, false, "Eden: ");
        add(Role.CONCURRENT, cms, false, "CMS-concurrent-", "ASCMS-concurrent-");
        add(Role.CMS_INITIAL_MARK, cms, false, "1 CMS-initial-mark", "1 ASCMS-initial-mark", "1 AS CMS-initial-mark");
        add(Role.CMS_REMARK, cms, false, "1 CMS-remark", "1 ASCMS-remark", "1 AS CMS-remark");
        add(Role.YOUNG_OCCUPANCY, cms, false, "YG occupancy");
        add(Role.METASPACE, null, false, "Metaspace");
        add(Role.PERMANENT, null, false, "CMS Perm", "ASCMS Perm", "PSPermGen", "Perm");
        add(Role.YOUNG, null, true, "ParNew", "ASParNew", "DefNew");
        add(Role.YOUNG, Names.Collector.PARALLEL, false, "PSYoungGen");
        add(Role.OLD, Names.Collector.PARALLEL, false, "ParOldGen", "PSOldGen");
        add(Role.OLD, Names.Collector.SERIAL, true, "Tenured");
        add(Role.OLD, cms, true, "CMS", "ASCMS");
        add(Role.ASIDE, null, true, "Preclean ", "Class Histogram", "Heap Dump", "pre compact");
        add(Role.PHASE, null, true, "SoftReference", "WeakReference", "FinalReference", "PhantomReference");
        add(Role.PHASE, null, true, "JNI Weak Reference", "Rescan (", "grey object rescan", "root rescan");
        add(Role.PHASE, null, true, "dirty klass scan", "visit unhandled CLDs", "weak refs processing");
        add(Role.PHASE, null, true, "class unloading", "scrub s", "Finalize Marking", "Unloading");
        add(Role.PHASE, null, true, "System Dictionary Unloading", "Parallel Unloading", "Deallocate Metadata");
        add(Role.PHASE, null, true, "marking phase", "par mark", "reference processing", "summary phase");
        add(Role.PHASE, null, true, "adjust roots", "compaction phase", "par compact", "deferred updates");
        add(Role.PHASE, null, true, "drain task setup", "dense prefix task setup", "steal task setup", "post compact");
    }

    private static void add(Role role, @Nullable String collector, boolean timed, String... texts) {
        for (String text : texts) {
            Label[] others = KNOWN[text.charAt(0)];
            Label[] more = Arrays.copyOf(others, others.length + 1);
            more[others.length] = new Label(Token.of(text), role, collector, timed);
            KNOWN[text.charAt(0)] = more;
        }
    }

    /** The label that comes next. The cursor stays. */
    static Label at(ByteCursor cursor) {
        int first = cursor.peek();
        if (first >= 0 && first < KNOWN.length) {
            for (Label label : KNOWN[first]) {
                if (cursor.startsWith(label.token)) {
                    return label;
                }
            }
        }
        return UNKNOWN;
    }
}
