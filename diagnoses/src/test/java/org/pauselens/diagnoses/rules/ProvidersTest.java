package org.pauselens.diagnoses.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Threshold;
import org.pauselens.testsupport.Samples;

class ProvidersTest {
    private static final List<Rule> RULES = ServiceLoader.load(Rule.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    @Test
    void theModuleProvidesTheSameRulesAsTheClassPath() throws IOException {
        ModuleDescriptor descriptor = ModuleFinder.of(Samples.root().resolve("diagnoses/target/classes"))
                .findAll()
                .iterator()
                .next()
                .descriptor();
        assertThat(descriptor.provides().stream()
                        .filter(provided -> provided.service().equals(Rule.class.getName()))
                        .flatMap(provided -> provided.providers().stream())
                        .toList())
                .isEqualTo(RULES.stream().map(rule -> rule.getClass().getName()).toList());
    }

    @Test
    void anEmptyRunHasNoFindingEvenWithEveryThresholdAtZero() {
        for (Rule rule : RULES) {
            Scenario scenario = Scenario.g1();
            rule.thresholds().forEach(each -> scenario.threshold(each.key(), zero(each)));
            assertThat(scenario.verdict(rule).findings()).as(rule.name()).isEmpty();
        }
    }

    private static String zero(Threshold threshold) {
        return threshold.quantity() == Quantity.DURATION ? "0ms" : "0";
    }
}
