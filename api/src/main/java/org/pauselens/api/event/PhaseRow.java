package org.pauselens.api.event;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a row of a {@link PhaseTable} is, without its figures: a phase or a work item, and how deep it lies. */
public final class PhaseRow {
    private final int depth;
    private final String name;
    private final RowRole role;

    private PhaseRow(int depth, String name, RowRole role) {
        this.depth = Values.notNegativeInt("depth", depth);
        this.name = name;
        this.role = role;
    }

    /** {@return the row for phases like this one, at a depth from 0} */
    public static PhaseRow of(int depth, Phase phase) {
        return new PhaseRow(depth, phase.name(), phase.role());
    }

    /** {@return the row for work items like this one, at a depth from 1} */
    public static PhaseRow of(int depth, WorkItem item) {
        return new PhaseRow(depth, item.name(), RowRole.ITEM);
    }

    RowRole role() {
        return role;
    }

    /** {@return how many phases it is inside} It belongs to the last row before it that is less deep. */
    public int depth() {
        return depth;
    }

    /** {@return the name of the phase or the work item} */
    public String name() {
        return name;
    }

    /** {@return whether it is a work item and not a phase} */
    public boolean isItem() {
        return role == RowRole.ITEM;
    }

    /** {@return whether it is a phase that is {@linkplain Phase#countsTowardParent() a term of its parent's sum}} */
    public boolean countsTowardParent() {
        return role == RowRole.TERM;
    }

    /** {@return whether it is a phase of {@linkplain Phase#isTimestamp() moments}} */
    public boolean isTimestamp() {
        return role == RowRole.MOMENTS;
    }

    boolean describes(int otherDepth, Phase phase) {
        return depth == otherDepth && role == phase.role() && isNamed(phase.name());
    }

    boolean describes(int otherDepth, WorkItem item) {
        return depth == otherDepth && role == RowRole.ITEM && isNamed(item.name());
    }

    @SuppressWarnings("ReferenceEquality") // Sources reuse their strings, which spares a call.
    private boolean isNamed(String other) {
        return name == other || name.equals(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhaseRow that && depth == that.depth && role == that.role && isNamed(that.name);
    }

    @Override
    public int hashCode() {
        return Objects.hash(depth, name, role);
    }

    @Override
    public String toString() {
        return "  ".repeat(depth) + name;
    }
}
