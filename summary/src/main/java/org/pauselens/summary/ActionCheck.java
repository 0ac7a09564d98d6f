package org.pauselens.summary;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;

/** Holds actions against a run's settings and its VM's flags. */
public final class ActionCheck {
    private final JvmSettings settings;
    private final FlagCatalog.VmFlags flags;

    public ActionCheck(Run run, FlagCatalog.VmFlags flags) {
        this.settings = JvmSettings.of(run);
        this.flags = flags;
    }

    /** The verdict with only the actions that can be followed and would change something. */
    public Verdict applyTo(Verdict verdict) {
        return verdict.findings().isEmpty()
                ? verdict
                : Verdict.found(verdict.findings().stream().map(this::applyTo).toArray(Finding[]::new));
    }

    private Finding applyTo(Finding finding) {
        List<Action> kept = finding.actions().stream()
                .flatMap(action -> checked(action).stream())
                .toList();
        return finding.toBuilder().actions(kept).build();
    }

    private Optional<Action> checked(Action action) {
        if (!action.changesFlags()) {
            return Optional.of(action);
        }
        List<String> remove = action.remove().stream().filter(this::mayBeThere).toList();
        Map<String, String> changed = new HashMap<>();
        remove.forEach(argument -> JvmArguments.flagsSetBy(argument).keySet().forEach(flag -> changed.put(flag, "")));
        Set<String> add = new LinkedHashSet<>();
        for (String argument : action.add()) {
            Map<String, String> values = JvmArguments.flagsSetBy(argument);
            if (!values.entrySet().stream().allMatch(value -> isValid(value.getKey(), value.getValue()))) {
                return Optional.empty();
            }
            boolean isRestored = !Collections.disjoint(values.keySet(), changed.keySet());
            if (values.isEmpty() || isRestored || !isSoAlready(values)) {
                // Even where the run has the unlocking option, it may stand after the place where this one is put.
                values.keySet()
                        .forEach(name ->
                                flags.flag(name).flatMap(JvmFlag::unlockedBy).ifPresent(add::add));
                add.add(argument);
                changed.putAll(values);
            }
        }
        Action left = action.adding(List.copyOf(add)).removing(remove);
        return left.changesFlags() && flags.startsWith(changed) ? Optional.of(left) : Optional.empty();
    }

    private boolean mayBeThere(String argument) {
        String[] names = JvmArguments.flagsSetBy(argument).keySet().toArray(String[]::new);
        return names.length == 0 || !settings.isLeftToJvm(names);
    }

    private boolean isValid(String name, String value) {
        OptionalLong number = JvmArguments.number(value);
        return flags.flag(name)
                .filter(flag -> number.isEmpty() || flag.takes((double) number.getAsLong()))
                .isPresent();
    }

    /** A flag that the input does not name is taken to have its default. */
    private boolean isSoAlready(Map<String, String> values) {
        return values.entrySet().stream()
                .allMatch(wanted -> settings.value(wanted.getKey())
                        .or(() -> flags.flag(wanted.getKey()).flatMap(JvmFlag::defaultValue))
                        .equals(Optional.of(wanted.getValue())));
    }
}
