package org.pauselens.openj9.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.openj9.xml.Tag;

/** The operations of one pause, as phases with their counts. */
final class OperationList {
    private static final int MOST_PHASES = 256;
    private static final int MOST_ITEMS = 32;

    private final List<Phase> phases = new ArrayList<>();
    private final List<WorkItem> items = new ArrayList<>();
    private @Nullable Phase open;

    void read(Tag tag) {
        String type = tag.text("type");
        switch (tag.name()) {
            case "gc-op" -> {
                close();
                open = phase(type, tag);
                if (tag.form() == Tag.Form.EMPTY) {
                    close();
                }
            }
            case "heap-resize", "heap-fixup" -> {
                if (open == null) { // Otherwise the operation's time includes it.
                    open = phase(tag.name(), tag);
                    close();
                }
            }
            case "memory-copied" -> {
                count(type + " objects copied", tag.number("objects"));
                count(type + " bytes copied", tag.number("bytes"));
            }
            case "references" -> count(type + " references", tag.number("candidates"));
            case "finalization" -> count("finalizable objects", tag.number("candidates"));
            case "compact-info" -> count("bytes moved", tag.number("movebytes"));
            default -> {}
        }
    }

    private static @Nullable Phase phase(String name, Tag tag) {
        long nanos = tag.nanos("timems");
        return nanos < 0 || name.isEmpty() ? null : Phase.serial(name, nanos);
    }

    /** Adds a count to the operation that is open. */
    void count(String name, long value) {
        if (open != null && value >= 0 && items.size() < MOST_ITEMS) {
            items.add(WorkItem.of(name, value));
        }
    }

    /** Adds a count to the operation that ended last. */
    void countInLast(String name, long value) {
        close();
        if (!phases.isEmpty()) {
            open = phases.remove(phases.size() - 1);
            items.addAll(open.items());
            count(name, value);
            close();
        }
    }

    void close() {
        if (open != null && phases.size() < MOST_PHASES) {
            phases.add(open.withItems(items));
        }
        items.clear();
        open = null;
    }

    List<Phase> phases() {
        close();
        return phases;
    }
}
