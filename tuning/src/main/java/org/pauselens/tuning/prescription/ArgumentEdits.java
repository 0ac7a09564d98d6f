package org.pauselens.tuning.prescription;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;

/** Arguments to add and to remove, gathered from several actions. Not thread-safe. */
final class ArgumentEdits {
    static final String[] YOUNG_SIZES = {"NewSize", "MaxNewSize", "NewRatio"};

    private final Set<String> add = new LinkedHashSet<>();
    private final Set<String> remove = new LinkedHashSet<>();

    ArgumentEdits with(Action action) {
        ArgumentEdits joined = new ArgumentEdits();
        Stream.of(toAction(""), action).forEach(each -> {
            joined.add.addAll(each.add());
            joined.remove.addAll(each.remove());
        });
        return joined;
    }

    /** What some arguments set. One that is no flag, such as a system property, is named by its text up to any "=". */
    static Map<String, String> settingsOf(Collection<String> arguments) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String argument : arguments) {
            Map<String, String> flags = JvmArguments.flagsSetBy(argument);
            settings.putAll(flags.isEmpty() ? Map.of(argument.split("=", 2)[0], argument) : flags);
        }
        return settings;
    }

    Map<String, String> added() {
        return settingsOf(add);
    }

    /** The names of all settings that are added or removed. */
    Set<String> touched() {
        Set<String> names = new LinkedHashSet<>(added().keySet());
        names.addAll(settingsOf(remove).keySet());
        return names;
    }

    boolean touches(String... flags) {
        return !Collections.disjoint(touched(), List.of(flags));
    }

    OptionalLong number(String flag) {
        return JvmArguments.number(added().getOrDefault(flag, ""));
    }

    /** A flag's value once the changes are made; absent if it is not known, or left to the JVM by them. */
    OptionalLong resulting(String flag, JvmSettings settings) {
        return touches(flag) ? number(flag) : settings.number(flag);
    }

    /** The maximum heap once the changes are made, given the present one. */
    long heapBytes(long presentBytes, Run run) {
        String percent = added().getOrDefault("MaxRAMPercentage", "");
        boolean goesByShare = percent.matches("\\d{1,3}(\\.\\d+)?")
                && JvmSettings.of(run).memoryLimitBytes().isPresent();
        return number("MaxHeapSize")
                .orElse(
                        goesByShare
                                ? (long) (JvmSettings.of(run).memoryLimitBytes().getAsLong()
                                        * Double.parseDouble(percent)
                                        / 100)
                                : presentBytes);
    }

    /** Adds an argument in place of any added before for the same flags. */
    void set(String argument) {
        drop(JvmArguments.flagsSetBy(argument).keySet().toArray(String[]::new));
        add.add(argument);
    }

    /** Takes back the added arguments for some flags. */
    void drop(String... flags) {
        add.removeIf(argument ->
                !Collections.disjoint(JvmArguments.flagsSetBy(argument).keySet(), List.of(flags)));
    }

    void remove(List<String> arguments) {
        remove.addAll(arguments);
    }

    Action toAction(String text) {
        return Action.of(text).adding(List.copyOf(add)).removing(List.copyOf(remove));
    }
}
