package org.pauselens.sources.legacy.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;

/** All that the log says about one pause: its bracket tree, the notes inside it, and the trailer after it. */
public final class PauseRecord {
    private static final String CMS_INITIAL_MARK = "CMS Initial Mark";
    private static final String CMS_FINAL_REMARK = "CMS Final Remark";

    public final Bracket root;
    public final String inputName;

    public final LegacyAgeRows ages = new LegacyAgeRows();

    public Set<String> marks = Set.of();
    public String g1Kind = Names.Kind.YOUNG_NORMAL;
    public PhaseTable g1Phases = PhaseTable.of(List.of());
    public long id = ByteCursor.NONE;
    public int workers;

    /** How many brackets and rows it holds. */
    public int size;

    /** Whether one of its rows could not be read. */
    public boolean lostRow;

    public @Nullable String cause;

    public @Nullable Timestamp start;

    public @Nullable CpuTimes cpu;

    /** G1's parts of the young generation. */
    public @Nullable Occupancy eden;

    public @Nullable Occupancy survivors;

    /** The young collection that ran inside this remark. */
    public @Nullable PauseRecord scavenge;

    public PauseRecord(Bracket root, String inputName) {
        this.root = root;
        this.inputName = inputName;
    }

    public void mark(String mark) {
        if (marks.isEmpty()) {
            marks = new LinkedHashSet<>();
        }
        marks.add(mark);
    }

    /** Whether a pause that begins now could be inside this one. If not, this one was cut short. */
    public boolean canHoldScavenge() {
        if (root.role() != BracketRole.GC || scavenge != null || root.sizes != null) {
            return false;
        }
        return root.children.isEmpty()
                ? cause == null || cause.equals(CMS_FINAL_REMARK)
                : root.children.size() == 1 && root.child(BracketRole.YOUNG_OCCUPANCY) != null;
    }

    /** Whether it is a CMS mark without details, which has a single size. */
    public boolean isBareMark() {
        return root.role() == BracketRole.GC && root.sizes != null && !root.sizes.changed();
    }

    /**
     * The pause's kind.
     *
     * @param cmsIsMarking whether a CMS cycle is under way: without details and causes, its two marks look the same
     */
    public String kind(boolean cmsIsMarking) {
        return switch (root.role()) {
            case G1_EVACUATION -> g1Kind;
            case G1_REMARK -> Names.Kind.REMARK;
            case G1_CLEANUP -> Names.Kind.CLEANUP;
            case SHENANDOAH_PAUSE -> root.name.substring("Pause ".length()).replace('-', ' ');
            default -> generationalKind(cmsIsMarking);
        };
    }

    private String generationalKind(boolean cmsIsMarking) {
        if (root.child(BracketRole.OLD) != null) {
            return Names.Kind.FULL;
        } else if (root.child(BracketRole.CMS_INITIAL_MARK) != null) {
            return Names.Kind.INITIAL_MARK;
        } else if (root.child(BracketRole.CMS_REMARK) != null
                || root.child(BracketRole.YOUNG_OCCUPANCY) != null
                || scavenge != null) {
            return Names.Kind.REMARK;
        } else if (isBareMark()) {
            boolean remark = CMS_FINAL_REMARK.equals(cause) || (cmsIsMarking && !CMS_INITIAL_MARK.equals(cause));
            return remark ? Names.Kind.REMARK : Names.Kind.INITIAL_MARK;
        }
        // Old JVMs title a collection Full when one was asked for, even if they then left the old generation alone.
        return root.role() == BracketRole.FULL_GC && root.child(BracketRole.YOUNG) == null
                ? Names.Kind.FULL
                : Names.Kind.YOUNG;
    }

    /** The pause, once the root has closed. It takes an empty builder, and leaves it so. */
    public Pause toPause(String kind, @Nullable String collector, PhaseTable.Builder tables) {
        Pause.Builder pause = Pause.builder(kind, root.durationNanos);
        Bracket young = (scavenge == null ? root : scavenge.root).child(BracketRole.YOUNG);
        if (scavenge != null) {
            scavenge.marks.forEach(this::mark);
        }
        // Parallel lists the young generation in every full collection, with no time: that is no collection of its own.
        if (scavenge != null || (young != null && young.label.timed() && !kind.equals(Names.Kind.YOUNG))) {
            mark(Names.Mark.INCLUDES_YOUNG);
        }
        pause.marks(marks).phaseTable(phases(tables));
        GenerationSizes.addTo(pause, this);
        Ages table = (scavenge == null ? ages : scavenge.ages).toAges(hasAgeTables(young, collector));
        if (table != null) {
            pause.ages(table);
        }
        if (cause != null && !kind.equals(Names.Kind.INITIAL_MARK) && !kind.equals(Names.Kind.REMARK)) {
            pause.cause(cause.equals("System") ? "System.gc()" : cause);
        }
        if (start != null) {
            pause.start(start);
        }
        if (id >= 0) {
            pause.id(id);
        }
        if (cpu != null) {
            pause.cpu(cpu);
        }
        if (workers > 0) {
            pause.workers(workers);
        }
        return pause.build();
    }

    /** Whether a table without rows is empty, and not just unlogged as Parallel's are. */
    private static boolean hasAgeTables(@Nullable Bracket young, @Nullable String collector) {
        return young != null ? young.label.timed() : collector != null && !collector.equals(Names.Collector.PARALLEL);
    }

    private PhaseTable phases(PhaseTable.Builder tables) {
        if (root.children.isEmpty() && scavenge == null) {
            return g1Phases;
        }
        List<Phase> phases = scavenge == null ? new ArrayList<>() : scavenge.root.phases();
        phases.addAll(root.phases());
        for (Phase phase : g1Phases.rows().isEmpty() ? phases : withReferences(g1Phases.phases(), phases)) {
            tables.add(0, phase);
        }
        return tables.build();
    }

    /** G1 writes the kinds of reference in its title, but their time is a part of its row Ref Proc. */
    private static List<Phase> withReferences(List<Phase> rows, List<Phase> references) {
        List<Phase> phases = new ArrayList<>(rows.size());
        for (Phase row : rows) {
            phases.add(
                    switch (row.name()) {
                        case "Other" -> row.withChildren(withReferences(row.children(), references));
                        case "Ref Proc" -> row.withChildren(references);
                        default -> row;
                    });
        }
        return phases;
    }
}
