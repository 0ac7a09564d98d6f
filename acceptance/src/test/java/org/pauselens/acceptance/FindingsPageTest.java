package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Rule;
import org.pauselens.testsupport.Samples;

class FindingsPageTest {
    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void theManualHasEachRuleWithItsThresholdsAndNoOther() throws IOException {
        List<Rule> rules = ServiceLoader.load(Rule.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        String manual = Files.readString(Samples.root().resolve("docs/findings.md"));

        assertThat(matches("(?m)^### (.+)$", manual))
                .containsExactlyInAnyOrderElementsOf(
                        rules.stream().map(Rule::name).toList());
        for (Rule rule : rules) {
            String section = matches("(?s)### " + rule.name() + "\n(.*?)(?:\n#|$)", manual)
                    .get(0);
            assertThat(matches("(?m)^\\| (`.*) \\|$", section))
                    .as(rule.name())
                    .isEqualTo(rule.thresholds().stream()
                            .map(each -> "`" + each.key() + "` | `" + each.defaultText() + "` | " + each.description())
                            .toList());
        }
    }
}
