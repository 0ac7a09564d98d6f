package org.pauselens.reports.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Shortens the paths that name runs to as little as tells them apart. */
public final class ShortNames {
    private ShortNames() {}

    /**
     * A name for each path, in order. So {@code pods/a/gc.log} and {@code pods/b/gc.log} become {@code a} and {@code
     * b}. Equal paths are numbered, as when a JVM restarts within a file.
     */
    public static List<String> of(List<String> paths) {
        List<List<String>> parts = paths.stream()
                .distinct()
                .map(path -> List.of(path.split("/", -1)))
                .toList();
        int commonEnd = commonEnd(parts);
        Map<List<String>, Integer> usesOfEnding = new HashMap<>();
        for (List<String> path : parts) {
            for (int from = 0; from < path.size() - commonEnd; from++) {
                usesOfEnding.merge(path.subList(from, path.size() - commonEnd), 1, Integer::sum);
            }
        }
        Map<String, String> byPath = new HashMap<>();
        for (List<String> path : parts) {
            int end = path.size() - commonEnd;
            int from = end - 1;
            while (from > 0
                    && (usesOfEnding.getOrDefault(path.subList(from, end), 0) > 1
                            || path.get(from).isEmpty())) {
                from--;
            }
            byPath.put(String.join("/", path), String.join("/", path.subList(from, end)));
        }
        return numbered(
                paths.stream().map(path -> byPath.getOrDefault(path, path)).toList());
    }

    /** How many last parts all the paths share, while each keeps one of its own. */
    private static int commonEnd(List<List<String>> paths) {
        for (int count = 0; paths.size() > 1; count++) {
            Set<String> lastParts = new HashSet<>();
            for (List<String> path : paths) {
                if (path.size() <= count + 1) {
                    return count;
                }
                lastParts.add(path.get(path.size() - 1 - count));
            }
            if (lastParts.size() > 1) {
                return count;
            }
        }
        return 0;
    }

    private static List<String> numbered(List<String> names) {
        Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            distinct.add(
                    uses.getOrDefault(name, 0L) > 1 ? name + " (run " + seen.merge(name, 1, Integer::sum) + ")" : name);
        }
        return distinct;
    }
}
