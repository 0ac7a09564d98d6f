package org.pauselens.openj9.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/**
 * Puts files into the sets that each hold one JVM's log. Their numbers say little: a new JVM takes any free one, so
 * ten numbered files are often ten runs. The numbers of the elements, which count on from file to file, decide.
 */
public final class RotatedSets {
    /** How many of the latest sets of one name are tried. It keeps the time linear. */
    private static final int MOST_TRIED = 64;

    /** Concurrent work can take a few numbers between two pauses. */
    private static final int MOST_IDS_BETWEEN = 8;

    private final List<List<FileEnds>> sets = new ArrayList<>();
    private final Map<String, List<List<FileEnds>>> byStem = new HashMap<>();
    private final Map<Long, List<List<FileEnds>>> byLastId = new HashMap<>();

    private RotatedSets() {}

    /** The sets, each in its order. A stream, which can be read only once, is a set of its own. */
    public static List<List<Input>> of(List<Input> inputs, SourceContext context) throws IOException {
        List<FileEnds> files = inputs.stream().map(FileEnds::new).toList();
        context.readEach(files.stream()
                .filter(file -> inputs.size() > 1 && file.input.isReopenable() && !file.input.isLive())
                .<SourceContext.Part>map(file -> own -> file.read(own, file))
                .toList());
        RotatedSets joined = new RotatedSets();
        EarlierCopies.withoutCopies(files, context).stream()
                .sorted(Comparator.comparingLong(file -> file.firstId))
                .forEach(joined::place);
        Map<FileEnds, Integer> given = new HashMap<>();
        files.forEach(file -> given.put(file, given.size()));
        return joined.sets.stream()
                .sorted(Comparator.comparing(set -> given.getOrDefault(set.get(0), 0)))
                .map(set -> set.stream().map(file -> file.input).toList())
                .toList();
    }

    private void place(FileEnds file) {
        List<FileEnds> set = provenSet(file).or(() -> likelySet(file)).orElseGet(ArrayList::new);
        if (set.isEmpty()) {
            sets.add(set);
            byStem.computeIfAbsent(file.stem, stem -> new ArrayList<>()).add(set);
        }
        set.add(file);
        byLastId.computeIfAbsent(file.lastId, id -> new ArrayList<>()).add(set);
    }

    private Optional<List<FileEnds>> provenSet(FileEnds file) {
        return LongStream.rangeClosed(1, MOST_IDS_BETWEEN)
                .boxed()
                .flatMap(back -> latest(byLastId.get(file.firstId - back)))
                .filter(set -> file.followsAtOnce(lastOf(set)))
                .min(Comparator.comparing(set -> !lastOf(set).stem.equals(file.stem)));
    }

    /** Of the JVMs that wrote under this name, the one that started last before the file. */
    private Optional<List<FileEnds>> likelySet(FileEnds file) {
        List<List<FileEnds>> named = latest(byStem.get(file.stem)).toList();
        Optional<List<FileEnds>> numberedOn = named.stream()
                .filter(set -> file.firstId == lastOf(set).lastId + 1 && file.mayFollow(lastOf(set)))
                .filter(set -> set.get(0).firstWallNanos <= file.firstWallNanos)
                .max(Comparator.comparingLong(set -> set.get(0).firstWallNanos));
        return numberedOn.or(() -> named.stream()
                .filter(set -> set.get(0).firstWallNanos <= file.firstWallNanos)
                .max(Comparator.comparingLong(set -> set.get(0).firstWallNanos))
                .filter(set -> file.mayFollow(lastOf(set))));
    }

    private static Stream<List<FileEnds>> latest(@Nullable List<List<FileEnds>> some) {
        return some == null
                ? Stream.empty()
                : some.subList(Math.max(0, some.size() - MOST_TRIED), some.size()).stream();
    }

    private static FileEnds lastOf(List<FileEnds> set) {
        return set.get(set.size() - 1);
    }
}
