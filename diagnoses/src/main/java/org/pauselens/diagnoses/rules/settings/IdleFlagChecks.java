package org.pauselens.diagnoses.rules.settings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.flags.HotSpotFlags;

/** Arguments that do not do what their author believes. */
final class IdleFlagChecks {
    /** Below this much memory a JVM sizes its heap by MinRAMPercentage, and above it by MaxRAMPercentage. */
    private static final long SMALL_MACHINE_BYTES = 250 << 20;

    private final FlagFaults faults;
    private final JvmSettings settings;
    private final HotSpotFlags catalog;
    private final Map<String, List<String>> valuesByFlag = new LinkedHashMap<>();

    IdleFlagChecks(FlagFaults faults) {
        this.faults = faults;
        settings = faults.settings();
        catalog = new HotSpotFlags(faults.summary());
        for (String argument : faults.summary().run().arguments().orElse(List.of())) {
            new TreeMap<>(JvmArguments.flagsSetBy(argument))
                    .forEach((flag, value) -> valuesByFlag
                            .computeIfAbsent(flag, key -> new ArrayList<>())
                            .add(value));
        }
    }

    void noneIsGivenTwice() {
        Set<List<String>> reported = new HashSet<>();
        valuesByFlag.forEach((flag, values) -> {
            List<String> given = Set.copyOf(values).size() > 1 ? settings.argumentsFor(flag) : List.of();
            if (!given.isEmpty() && reported.add(given)) {
                String last = given.get(given.size() - 1);
                faults.add(
                                Severity.NOTE,
                                flag + " is given more than once: " + String.join(" ", given) + ". The last one won.",
                                flag)
                        .advise(Action.of("Keep only " + last + ".")
                                .removing(given.stream()
                                        .filter(argument -> !argument.equals(last))
                                        .distinct()
                                        .toList()));
            }
        });
    }

    void eachHasAnEffect() {
        Optional<String> collector = faults.summary().run().collector();
        for (String flag : valuesByFlag.keySet()) {
            Optional<String> retirement = catalog.retirement(flag);
            if (retirement.isPresent() && catalog.isDeprecated(flag)) {
                faults.add(
                                Severity.NOTE,
                                String.join(" ", settings.argumentsFor(flag)) + " " + retirement.get() + ".",
                                flag)
                        .advise("Do without it before the next upgrade.");
            } else if (retirement.isPresent()) {
                faults.addRemoval(Severity.NOTE, retirement.get() + ".", flag);
            } else if (collector.isPresent() && !catalog.isReadByCollector(flag) && !flag.endsWith("GCThreads")) {
                faults.addRemoval(Severity.NOTE, "has no effect under " + collector.get() + ".", flag);
            }
        }
        if (settings.isOn("ExplicitGCInvokesConcurrent")
                && settings.isOn("DisableExplicitGC")
                && catalog.isReadByCollector("ExplicitGCInvokesConcurrent")) {
            faults.addRemoval(Severity.NOTE, "has no effect beside DisableExplicitGC.", "ExplicitGCInvokesConcurrent");
        }
        percentagesHaveAnEffect();
    }

    private void percentagesHaveAnEffect() {
        if (settings.isChosen("MaxHeapSize")) {
            // JDK 8's header has the heap's size whoever chose it.
            if (!RunLookup.isFormat(faults.summary().run(), Names.Format.LEGACY)) {
                faults.addRemoval(Severity.NOTE, "has no effect beside -Xmx.", "MaxRAMPercentage", "MinRAMPercentage");
            }
        } else if (settings.memoryLimitBytes().orElse(0) > SMALL_MACHINE_BYTES) {
            faults.addRemoval(
                    Severity.NOTE,
                    "is no minimum: it sets the maximum heap, and only with under 250 MB of memory."
                            + " InitialRAMPercentage sets the starting size.",
                    "MinRAMPercentage");
        } else if (settings.memoryLimitBytes().isPresent()) {
            faults.addRemoval(
                    Severity.NOTE,
                    "has no effect with under 250 MB of memory, where MinRAMPercentage sets the maximum heap.",
                    "MaxRAMPercentage");
        }
    }
}
