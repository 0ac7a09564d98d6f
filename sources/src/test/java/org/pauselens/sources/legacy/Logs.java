package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.RecordedRun;

/** Shorthand for the tests. */
final class Logs {
    static final long K = 1024;
    static final long M = K * K;

    private Logs() {}

    static Parsed parse(String log) {
        return Parsed.text(LegacyParser::new, log);
    }

    /** The one run of a log that gives no warning. */
    static RecordedRun run(String log) {
        Parsed parsed = parse(log);
        assertThat(parsed.warnings()).isEmpty();
        return parsed.run();
    }

    /** The one pause of a log that gives no warning. */
    static Pause pause(String log) {
        List<Pause> pauses = run(log).pauses();
        assertThat(pauses).hasSize(1);
        return pauses.get(0);
    }

    static List<Long> durations(List<Pause> pauses) {
        return pauses.stream().map(Pause::durationNanos).toList();
    }

    static Phase phase(List<Phase> phases, String... path) {
        Phase found = phases.stream()
                .filter(phase -> phase.name().equals(path[0]))
                .findFirst()
                .orElseThrow();
        return path.length == 1 ? found : phase(found.children(), Arrays.copyOfRange(path, 1, path.length));
    }
}
