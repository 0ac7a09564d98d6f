package org.pauselens.diagnoses.flags;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.RunLookup;

/** The flags that one run's HotSpot has. A flag must be in every release that can have made the run. */
public final class HotSpotFlags implements FlagCatalog.VmFlags {
    private static final Pattern UPDATE = Pattern.compile("1\\.8\\.0_(\\d{1,4}).*");

    private final Run run;
    private final ReleaseSpan releases;

    public HotSpotFlags(RunSummary summary) {
        run = summary.run();
        releases = ReleaseSpan.of(summary);
    }

    /** The name of the flag for the occupancy at which G1 starts marking. */
    public String markingStartFlag() {
        return releases.first() >= FlagNotes.MARKING_START_RENAMED
                ? FlagNotes.NEW_MARKING_START
                : FlagNotes.OLD_MARKING_START;
    }

    @Override
    public Optional<JvmFlag> flag(String name) {
        if (name.equals("PermSize")) {
            return Optional.of(JvmFlag.PLAIN).filter(flag -> releases.hasPermanentGeneration());
        }
        if (name.equals(FlagNotes.OLD_MARKING_START) || name.equals(FlagNotes.NEW_MARKING_START)) {
            return name.equals(markingStartFlag()) ? fromTable(FlagNotes.OLD_MARKING_START) : Optional.empty();
        }
        return isReadByCollector(name) && isOutsideTheTableToo(name) ? fromTable(name) : Optional.empty();
    }

    /** Whether the run's collector reads the flag. An unknown collector reads only the flags that all do. */
    public boolean isReadByCollector(String name) {
        Set<String> readers = FlagNotes.readBy(name);
        return readers.isEmpty() || readers.contains(run.collector().orElse(""));
    }

    /** Whether releases and updates before and after those of the table have it, as far as the run can be theirs. */
    private boolean isOutsideTheTableToo(String name) {
        if (releases.last() > FlagTable.newestRelease()) {
            return !FlagNotes.isRetiredLater(name)
                    && FlagTable.row(name, FlagTable.newestRelease()).stage() == FlagTable.Stage.LIVE;
        }
        if (name.equals("UseG1GC") && releases.first() < 7) {
            return false;
        }
        Matcher version = UPDATE.matcher(run.jdkVersion().orElse(""));
        int update = releases.first() < 8 ? -1 : version.matches() ? Integer.parseInt(version.group(1)) : 0;
        return releases.first() > 8 || update >= FlagNotes.updateOfJdk8(name).orElse(-1);
    }

    private List<FlagTable.FlagRow> rows(String name) {
        return FlagTable.releasesAround(releases.first(), releases.last()).stream()
                .map(release -> FlagTable.row(name, release))
                .toList();
    }

    private Optional<JvmFlag> fromTable(String name) {
        List<FlagTable.FlagRow> rows = rows(name);
        if (!rows.stream().allMatch(FlagTable.FlagRow::works)) {
            return Optional.empty();
        }
        JvmFlag flag = JvmFlag.PLAIN;
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        Set<String> defaults = new HashSet<>();
        for (FlagTable.FlagRow row : rows) {
            defaults.add(row.defaultUnder(run.collector().orElse("")));
            if (!row.lock().equals(FlagTable.NONE)) {
                flag = flag.behind("-XX:+Unlock" + row.lock() + "VMOptions");
            }
            // JDK 8 prints no ranges, so those of the next release stand in.
            String[] range = (row.range().equals(FlagTable.NONE) && releases.first() <= 8
                            ? FlagTable.row(name, 9)
                            : row)
                    .range()
                    .split(" ", -1);
            if (range.length == 2) {
                least = Math.max(least, Double.parseDouble(range[0]));
                most = Math.min(most, Double.parseDouble(range[1]));
            }
        }
        if (name.equals("UseCompactObjectHeaders") && releases.first() >= 27) {
            defaults = Set.of("true");
        }
        boolean hasDefault = defaults.size() == 1 && !defaults.contains(FlagTable.NONE);
        return Optional.of((hasDefault ? flag.withDefault(defaults.iterator().next()) : flag).withRange(least, most));
    }

    @Override
    public boolean startsWith(Map<String, String> changed) {
        JvmSettings settings = JvmSettings.of(run);
        // A value that the JVM chose follows the others, so only the user's can be in the way.
        ToLongBiFunction<String, Long> after = (name, absent) -> changed.containsKey(name)
                ? JvmArguments.number(changed.get(name)).orElse(absent)
                : settings.isLeftToJvm(name) ? absent : settings.number(name).orElse(absent);
        long collectors = JvmSettings.COLLECTOR_FLAGS.values().stream()
                .filter(name -> changed.containsKey(name)
                        ? changed.get(name).equals("true")
                        : settings.isOn(name) && !settings.isLeftToJvm(name))
                .count();
        boolean changesWorkers = changed.containsKey("ParallelGCThreads") || changed.containsKey("ConcGCThreads");
        return collectors <= 1
                && after.applyAsLong("InitialHeapSize", 0L) <= after.applyAsLong("MaxHeapSize", Long.MAX_VALUE)
                && after.applyAsLong("InitialTenuringThreshold", 0L) <= after.applyAsLong("MaxTenuringThreshold", 15L)
                && !(changesWorkers
                        && RunLookup.uses(run, Names.Collector.G1)
                        && after.applyAsLong("ConcGCThreads", 0L)
                                > after.applyAsLong("ParallelGCThreads", Long.MAX_VALUE));
    }

    /** Why the JVM ignores a flag or is about to, as the end of a sentence. Nothing is claimed of a release that is not listed. */
    public Optional<String> retirement(String name) {
        if (releases.first() < 8 || releases.last() > FlagTable.newestRelease()) {
            return Optional.empty();
        }
        Set<FlagTable.Stage> stages =
                rows(name).stream().map(FlagTable.FlagRow::stage).collect(Collectors.toSet());
        String instead = FlagNotes.replacement(name)
                .map(other -> "; its place is taken by " + other)
                .orElse("");
        if (stages.equals(Set.of(FlagTable.Stage.DEPRECATED))) {
            return Optional.of("is deprecated, and a later JDK will not start with it" + instead);
        }
        if (stages.equals(Set.of(FlagTable.Stage.OBSOLETE))) {
            return Optional.of("is ignored by this JDK, and a later one will not start with it" + instead);
        }
        // A JVM that ran has accepted its flags, unless it was told to overlook them. Vendors have flags of their own.
        boolean isOverlooked = stages.equals(Set.of(FlagTable.Stage.REFUSED))
                && JvmSettings.of(run).isOn("IgnoreUnrecognizedVMOptions");
        return isOverlooked
                ? Optional.of("is unknown to this JDK, which IgnoreUnrecognizedVMOptions hides"
                        + (instead.isEmpty()
                                ? likeliestMeant(name)
                                        .map(meant -> "; " + meant + " may be meant")
                                        .orElse("")
                                : instead))
                : Optional.empty();
    }

    public boolean isDeprecated(String name) {
        return rows(name).stream().allMatch(row -> row.stage() == FlagTable.Stage.DEPRECATED);
    }

    private Optional<String> likeliestMeant(String typo) {
        return FlagTable.names()
                .filter(name -> Math.abs(name.length() - typo.length()) <= 2 && editDistance(name, typo) <= 2)
                .filter(name -> rows(name).stream().allMatch(FlagTable.FlagRow::works))
                .min(Comparator.comparingInt(name -> editDistance(name, typo)));
    }

    private static int editDistance(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = costs[0]++;
            for (int j = 0; j < to.length(); j++) {
                boolean same = Character.toLowerCase(from.charAt(i)) == Character.toLowerCase(to.charAt(j));
                int replaced = diagonal + (same ? 0 : 1);
                diagonal = costs[j + 1];
                costs[j + 1] = Math.min(replaced, 1 + Math.min(costs[j], diagonal));
            }
        }
        return costs[to.length()];
    }
}
