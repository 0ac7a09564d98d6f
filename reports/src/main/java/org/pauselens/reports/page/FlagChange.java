package org.pauselens.reports.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A prescription, as it is shown: the cause, the arguments to paste, and what follows from them. */
public record FlagChange(
        String cause, List<String> add, List<String> remove, List<Fact> outlook, List<String> remarks) {
    /** The lines of arguments that are not empty, by their labels. */
    public Map<String, String> argumentLines() {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("Add", String.join(" ", add));
        lines.put("Remove", String.join(" ", remove));
        lines.values().removeIf(String::isEmpty);
        return lines;
    }
}
