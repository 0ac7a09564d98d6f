package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.Threshold;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.request.Request;

/** The rules and sections of one reading, with the user's thresholds checked against them. Immutable. */
final class Rulebook {
    private final List<Rule> rules = new ArrayList<>();
    private final List<Section> sections;
    private final Set<String> names = new TreeSet<>();
    private final Set<String> skippedThresholds = new HashSet<>();
    private final Map<String, String> thresholds = new HashMap<>();
    private final OptionalLong goalNanos;
    private final List<Long> whatIfHeapBytes;
    private final List<Prescriber> prescribers;
    private final List<FlagCatalog> catalogs;

    Rulebook(List<Rule> offered, List<Section> sections, Request request, LeasedProviders providers) {
        this.sections = sections;
        goalNanos = request.goalNanos();
        whatIfHeapBytes = request.whatIfHeapBytes();
        prescribers = request.withRules() ? providers.all(Prescriber.class) : List.of();
        catalogs = providers.all(FlagCatalog.class);
        for (Rule rule : offered) {
            String name = ProviderCalls.nameOf(rule);
            names.add(name);
            if (request.skippedRules().contains(name)) {
                request.thresholds().keySet().stream()
                        .filter(key -> key.startsWith(name + "."))
                        .forEach(skippedThresholds::add);
                continue;
            }
            providers.calls().ask(rule, () -> List.copyOf(rule.thresholds())).ifPresent(declared -> {
                rules.add(rule);
                for (Threshold threshold : declared) {
                    String key = key(rule, threshold);
                    String given = request.thresholds().get(key);
                    thresholds.put(key, given == null ? threshold.defaultText() : checked(key, threshold, given));
                }
            });
        }
    }

    private static String key(Rule rule, Threshold threshold) {
        return ProviderCalls.nameOf(rule) + "." + threshold.key();
    }

    private static String checked(String key, Threshold threshold, String given) {
        try {
            threshold.quantity().parse(given);
            return given;
        } catch (OptionException e) {
            throw new OptionException("threshold " + key + ": " + e.getMessage());
        }
    }

    void rejectUnknown(Request request, LeasedProviders providers) {
        for (String name : request.skippedRules()) {
            // A rule may be skipped before a plugin brings it.
            if (!names.contains(name) && request.withRules() && !request.followPlugins()) {
                providers.unknown("rule", name, "use " + String.join(", ", names));
            }
        }
        for (String key : request.thresholds().keySet()) {
            if (!thresholds.containsKey(key) && !skippedThresholds.contains(key)) {
                providers.unknown("threshold", key, hint(key.substring(0, key.lastIndexOf('.') + 1)));
            }
        }
    }

    private String hint(String rulePrefix) {
        List<String> ofRule = thresholds.keySet().stream()
                .filter(key -> !rulePrefix.isEmpty() && key.startsWith(rulePrefix))
                .sorted()
                .toList();
        if (!ofRule.isEmpty()) {
            return "use " + String.join(", ", ofRule);
        }
        return "write RULE.KEY; the rules with thresholds are "
                + thresholds.keySet().stream()
                        .map(key -> key.substring(0, key.lastIndexOf('.')))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
    }

    List<Rule> rules() {
        return rules;
    }

    List<Section> sections() {
        return sections;
    }

    List<Prescriber> prescribers() {
        return prescribers;
    }

    List<FlagCatalog> catalogs() {
        return catalogs;
    }

    List<Long> whatIfHeapBytes() {
        return whatIfHeapBytes;
    }

    Map<String, String> thresholds() {
        return thresholds;
    }

    OptionalLong goalNanos() {
        return goalNanos;
    }

    RuleContext context(Rule rule, Run run) {
        return new RuleContext() {
            /** A rule may ask at every pause. */
            private final Map<String, Double> parsed = new HashMap<>();

            @Override
            public double value(Threshold threshold) {
                Double value = parsed.get(threshold.key());
                if (value == null) {
                    String text = thresholds.getOrDefault(key(rule, threshold), threshold.defaultText());
                    value = threshold.quantity().parse(text);
                    parsed.put(threshold.key(), value);
                }
                return value;
            }

            @Override
            public OptionalLong goalNanos() {
                return goalNanos;
            }

            @Override
            public Run run() {
                return run;
            }
        };
    }
}
