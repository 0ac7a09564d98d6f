package org.pauselens.sources.unified.syntax;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;

/**
 * The meaning of a title such as {@code Pause Young (Mixed) (G1 Evacuation Pause) (Evacuation Failure: Pinned)}.
 *
 * @param name the words before the first parenthesis, with any group that tells one kind from another
 * @param cause the first group that has no other meaning
 * @param thread the thread whose part of a phase this is, as ZGC logs it at debug level
 * @param generation {@code Young}, {@code Old} or {@code Global}, for a generational ZGC or Shenandoah
 */
public record MessageTitle(
        String name,
        @Nullable String cause,
        Set<String> marks,
        @Nullable String thread,
        @Nullable String generation) {

    /** Takes a title whose parentheses are balanced. */
    static MessageTitle parse(String text) {
        int open = text.indexOf('(');
        Parts parts = new Parts(open < 0 ? text : text.substring(0, open).strip());
        int depth = 0;
        for (int i = Math.max(0, open); i < text.length(); i++) {
            if (text.charAt(i) == '(' && depth++ == 0) {
                open = i;
            } else if (text.charAt(i) == ')' && --depth == 0) {
                parts.add(text.substring(open + 1, i));
            }
        }
        return new MessageTitle(parts.name, parts.cause, parts.marks, parts.thread, parts.generation);
    }

    private static final class Parts {
        private final Set<String> marks = new LinkedHashSet<>();
        private String name;
        private @Nullable String cause;
        private @Nullable String thread;
        private @Nullable String generation;

        Parts(String name) {
            this.name = name;
        }

        void add(String group) {
            switch (group) {
                case "Normal", "Concurrent Start", "Concurrent End", "Prepare Mixed", "Mixed" -> qualify(group);
                case "Initial Mark" -> qualify("Concurrent Start");
                case "Young", "YOUNG", "Bootstrap" -> generation = "Young";
                case "Old", "OLD" -> generation = "Old";
                case "Global", "GLOBAL" -> generation = "Global";
                case "unload classes", "process weakrefs", "update refs", "Major" -> {}
                case "VM Thread", "ZDriver", "XDriver", "ZUnmapper" -> thread = group;
                default -> addOther(group);
            }
        }

        private void qualify(String group) {
            name = name + " (" + group + ")";
        }

        private void addOther(String group) {
            if (group.startsWith(Names.Mark.EVACUATION_FAILURE)) {
                if (group.contains("Allocation") || !group.contains(Names.Mark.PINNED)) {
                    marks.add(Names.Mark.EVACUATION_FAILURE);
                }
                if (group.contains(Names.Mark.PINNED)) {
                    marks.add(Names.Mark.PINNED);
                }
            } else if (group.indexOf('#') > 0) {
                thread = group;
            } else if (cause == null) {
                cause = group;
            }
        }
    }
}
