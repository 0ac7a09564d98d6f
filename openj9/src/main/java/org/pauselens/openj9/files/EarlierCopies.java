package org.pauselens.openj9.files;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.pauselens.api.spi.SourceContext;

/** Finds the files whose pauses are all at the start of another, as when a growing log was fetched twice. */
final class EarlierCopies {
    private EarlierCopies() {}

    /** The other files, in their order. Only those that begin alike are read again. */
    static List<FileEnds> withoutCopies(List<FileEnds> files, SourceContext context) throws IOException {
        Map<Map<String, String>, List<FileEnds>> alike = files.stream()
                .filter(file -> !file.beginning().isEmpty())
                .sorted(Comparator.<FileEnds>comparingLong(file -> -file.pauses)
                        .thenComparingLong(file -> -file.lastId))
                .collect(Collectors.groupingBy(FileEnds::beginning, LinkedHashMap::new, Collectors.toList()));
        Set<FileEnds> copies = new HashSet<>();
        for (List<FileEnds> longestFirst : alike.values()) {
            if (longestFirst.size() > 1) {
                findAmong(longestFirst, copies, context);
            }
        }
        return files.stream().filter(file -> !copies.contains(file)).toList();
    }

    private static void findAmong(List<FileEnds> longestFirst, Set<FileEnds> copies, SourceContext context)
            throws IOException {
        Map<Long, List<FileEnds>> byDigest = longestFirst.stream()
                .collect(Collectors.groupingBy(FileEnds::digest, HashMap::new, Collectors.toList()));
        for (FileEnds kept : longestFirst) {
            if (copies.contains(kept)) {
                continue;
            }
            FileEnds soFar = new FileEnds(kept.input);
            kept.read(context, tag -> {
                soFar.accept(tag);
                for (FileEnds file : Objects.requireNonNullElse(byDigest.remove(soFar.digest()), List.<FileEnds>of())) {
                    if (!file.equals(kept) && copies.add(file)) {
                        context.warn(file.input.name() + ": skipped: it is a copy of " + kept.input.name());
                    }
                }
            });
        }
    }
}
