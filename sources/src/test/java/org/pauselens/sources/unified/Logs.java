package org.pauselens.sources.unified;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.Samples;

/** Short ways to parse a log and to look at a tree of phases. */
final class Logs {
    private Logs() {}

    static Parsed parse(String text) {
        return Parsed.text(UnifiedParser::new, text);
    }

    static Parsed recorded(String path) throws IOException {
        return Parsed.file(UnifiedParser::new, Samples.shared("samples/recorded/" + path));
    }

    /** The one pause of a log that gives no warning. */
    static Pause pause(String text) {
        Parsed parsed = parse(text);
        assertThat(parsed.warnings()).isEmpty();
        assertThat(parsed.pauses()).hasSize(1);
        return parsed.pauses().get(0);
    }

    /** Each phase as {@code Parent/Child}, parents first. */
    static List<String> paths(List<Phase> phases) {
        List<String> paths = new ArrayList<>();
        for (Phase phase : phases) {
            paths.add(phase.name());
            paths(phase.children()).forEach(path -> paths.add(phase.name() + "/" + path));
        }
        return paths;
    }

    static Phase phase(List<Phase> phases, String name) {
        return all(phases)
                .filter(phase -> phase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Phase> all(List<Phase> phases) {
        return phases.stream().flatMap(phase -> Stream.concat(Stream.of(phase), all(phase.children())));
    }
}
