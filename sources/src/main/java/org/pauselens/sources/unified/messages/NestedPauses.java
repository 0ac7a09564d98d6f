package org.pauselens.sources.unified.messages;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;

/** Makes one pause of two, where one ran inside the other. The outer one's duration holds both. */
final class NestedPauses {
    private NestedPauses() {}

    static Pause merge(Pause outer, Pause inner) {
        Pause.Builder merged = outer.toBuilder();
        Set<String> marks = new LinkedHashSet<>(outer.marks());
        marks.addAll(inner.marks());
        if (outer.isYoung() || inner.isYoung()) {
            marks.add(Names.Mark.INCLUDES_YOUNG);
        }
        List<Phase> phases = new ArrayList<>(outer.phases());
        if (inner.isFull()) {
            merged.kind(inner.kind()).id(inner.id().orElseThrow());
            phases.addAll(inner.phases());
        } else if (!phases.isEmpty() || !inner.phases().isEmpty()) {
            phases.add(
                    0,
                    Phase.serial("Pause " + inner.kind(), inner.durationNanos()).withChildren(inner.phases()));
        }
        Map<String, Occupancy> spaces = new LinkedHashMap<>(inner.spaces());
        spaces.putAll(outer.spaces());
        if (outer.ages().isEmpty() && inner.ages().isPresent()) {
            merged.ages(inner.ages().get());
        }
        int workers = Math.max(outer.workers().orElse(0), inner.workers().orElse(0));
        if (workers > 0) {
            merged.workers(workers);
        }
        return merged.marks(marks).phases(phases).spaces(spaces).build();
    }
}
