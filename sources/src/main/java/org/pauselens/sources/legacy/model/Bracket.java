package org.pauselens.sources.legacy.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.ByteCursor;

/** A node of a record's tree. */
public final class Bracket {
    public final BracketLabel label;
    public final String name;
    public final long lineNumber;

    /** Whether a timestamp stood before it. That tells the JVM's brackets from an application's. */
    public final boolean stamped;

    public final ArrayList<Bracket> children = new ArrayList<>();
    public long durationNanos = ByteCursor.NONE;
    public long references = ByteCursor.NONE;

    public @Nullable SpaceSizes sizes;

    public Bracket(BracketLabel label, String name, long lineNumber, boolean stamped) {
        this.label = label;
        this.name = name;
        this.lineNumber = lineNumber;
        this.stamped = stamped;
    }

    public BracketRole role() {
        return label.role();
    }

    /** The last child in the role. */
    @Nullable
    Bracket child(BracketRole role) {
        for (int i = children.size() - 1; i >= 0; i--) {
            if (children.get(i).role() == role) {
                return children.get(i);
            }
        }
        return null;
    }

    @Nullable
    Occupancy occupancyOf(BracketRole role) {
        Bracket child = child(role);
        return child == null || child.sizes == null ? null : child.sizes.occupancy();
    }

    /** The children that have a duration. */
    List<Phase> phases() {
        List<Phase> phases = new ArrayList<>();
        for (Bracket child : children) {
            if (child.durationNanos >= 0) {
                Phase phase = Phase.serial(child.name, child.durationNanos).withChildren(child.phases());
                phases.add(
                        child.references < 0 ? phase : phase.withItems(List.of(WorkItem.of("refs", child.references))));
            }
        }
        return phases;
    }
}
