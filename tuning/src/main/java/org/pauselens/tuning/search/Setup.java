package org.pauselens.tuning.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.JvmArguments;

/** The flags of one trial: the steps by which they differ from the user's own. The text of a step is the reason for it. */
public record Setup(List<Action> steps) {
    public static final Setup ORIGINAL = new Setup(List.of());

    /** This setup and one more step, which takes the place of any that set the same flags. */
    Setup with(Action step) {
        Set<String> touched = flagsOf(Stream.concat(step.add().stream(), step.remove().stream()));
        List<Action> kept = new ArrayList<>(steps);
        kept.removeIf(earlier -> !Collections.disjoint(touched, flagsOf(earlier.add().stream())));
        kept.add(step);
        return new Setup(List.copyOf(kept));
    }

    Setup without(Action step) {
        return new Setup(steps.stream().filter(other -> !other.equals(step)).toList());
    }

    /** What to add to the user's options and take from them. An option that is overridden is taken away. */
    public Action change(List<String> options) {
        List<String> add =
                steps.stream().flatMap(step -> step.add().stream()).distinct().toList();
        Set<String> overridden =
                flagsOf(Stream.concat(add.stream(), steps.stream().flatMap(step -> step.remove().stream())));
        List<String> remove = options.stream()
                .filter(option -> !Collections.disjoint(overridden, flagsOf(Stream.of(option))))
                .distinct()
                .toList();
        // What would be taken away and added again stays where it is.
        return Action.of("")
                .adding(add.stream()
                        .filter(argument -> !remove.contains(argument))
                        .toList())
                .removing(
                        remove.stream().filter(option -> !add.contains(option)).toList());
    }

    static Set<String> flagsOf(Stream<String> arguments) {
        return arguments
                .flatMap(argument -> JvmArguments.flagsSetBy(argument).keySet().stream())
                .filter(flag -> !flag.startsWith("Unlock"))
                .collect(Collectors.toSet());
    }
}
