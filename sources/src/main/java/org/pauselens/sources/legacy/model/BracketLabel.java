package org.pauselens.sources.legacy.model;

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
public record BracketLabel(
        Token token, BracketRole role, @Nullable String collector, boolean timed) {
    public static final BracketLabel UNKNOWN = new BracketLabel(Token.of("?"), BracketRole.UNKNOWN, null, false);

    /** What {@code [ParNew} is without PrintGCDetails, when it stands in the place of {@code [GC}. */
    public static final BracketLabel BARE_PAR_NEW = new BracketLabel(Token.of("ParNew"), BracketRole.GC, null, true);

    /** By first character. Where one label begins another, the longer is first. */
    private static final BracketLabel[][] KNOWN = new BracketLabel[128][0];

    static {
        String g1 = Names.Collector.G1;
        String cms = Names.Collector.CMS;
        String shenandoah = Names.Collector.SHENANDOAH;
        add(BracketRole.G1_EVACUATION, g1, true, "GC pause");
        add(BracketRole.G1_REMARK, g1, true, "GC remark");
        add(BracketRole.G1_CLEANUP, g1, true, "GC cleanup");
        add(BracketRole.CONCURRENT, g1, false, "GC concurrent-");
        add(BracketRole.ERGONOMICS, null, false, "G1Ergonomics ");
        add(BracketRole.PHASE, null, true, "GC ref-proc");
        add(BracketRole.UNKNOWN, null, false, "GC Worker", "Unloading class");
        add(BracketRole.GC, null, true, "GC");
        add(BracketRole.FULL_GC, null, true, "Full GC");
        add(
                BracketRole.SHENANDOAH_PAUSE,
                shenandoah,
                true,
                "Pause Init",
                "Pause Final",
                "Pause Full",
                "Pause Degenerated");
        add(BracketRole.SHENANDOAH_CONCURRENT, shenandoah, true, "Concurrent ");
        add(BracketRole.TIMES, null, false, "Times: user=");
        add(BracketRole.G1_SIZES, g1, false, "Eden: ");
        add(BracketRole.CONCURRENT, cms, false, "CMS-concurrent-", "ASCMS-concurrent-");
        add(
                BracketRole.CMS_INITIAL_MARK,
                cms,
                false,
                "1 CMS-initial-mark",
                "1 ASCMS-initial-mark",
                "1 AS CMS-initial-mark");
        add(BracketRole.CMS_REMARK, cms, false, "1 CMS-remark", "1 ASCMS-remark", "1 AS CMS-remark");
        add(BracketRole.YOUNG_OCCUPANCY, cms, false, "YG occupancy");
        add(BracketRole.METASPACE, null, false, "Metaspace");
        add(BracketRole.PERMANENT, null, false, "CMS Perm", "ASCMS Perm", "PSPermGen", "Perm");
        add(BracketRole.YOUNG, null, true, "ParNew", "ASParNew", "DefNew");
        add(BracketRole.YOUNG, Names.Collector.PARALLEL, false, "PSYoungGen");
        add(BracketRole.OLD, Names.Collector.PARALLEL, false, "ParOldGen", "PSOldGen");
        add(BracketRole.OLD, Names.Collector.SERIAL, true, "Tenured");
        add(BracketRole.OLD, cms, true, "CMS", "ASCMS");
        add(BracketRole.ASIDE, null, true, "Preclean ", "Class Histogram", "Heap Dump", "pre compact");
        add(BracketRole.PHASE, null, true, "SoftReference", "WeakReference", "FinalReference", "PhantomReference");
        add(BracketRole.PHASE, null, true, "JNI Weak Reference", "Rescan (", "grey object rescan", "root rescan");
        add(BracketRole.PHASE, null, true, "dirty klass scan", "visit unhandled CLDs", "weak refs processing");
        add(BracketRole.PHASE, null, true, "class unloading", "scrub s", "Finalize Marking", "Unloading");
        add(BracketRole.PHASE, null, true, "System Dictionary Unloading", "Parallel Unloading", "Deallocate Metadata");
        add(BracketRole.PHASE, null, true, "marking phase", "par mark", "reference processing", "summary phase");
        add(BracketRole.PHASE, null, true, "adjust roots", "compaction phase", "par compact", "deferred updates");
        add(
                BracketRole.PHASE,
                null,
                true,
                "drain task setup",
                "dense prefix task setup",
                "steal task setup",
                "post compact");
    }

    private static void add(BracketRole role, @Nullable String collector, boolean timed, String... texts) {
        for (String text : texts) {
            BracketLabel[] others = KNOWN[text.charAt(0)];
            BracketLabel[] more = Arrays.copyOf(others, others.length + 1);
            more[others.length] = new BracketLabel(Token.of(text), role, collector, timed);
            KNOWN[text.charAt(0)] = more;
        }
    }

    /** The label that comes next. The cursor stays. */
    public static BracketLabel at(ByteCursor cursor) {
        int first = cursor.peek();
        if (first >= 0 && first < KNOWN.length) {
            for (BracketLabel label : KNOWN[first]) {
                if (cursor.startsWith(label.token)) {
                    return label;
                }
            }
        }
        return UNKNOWN;
    }
}
