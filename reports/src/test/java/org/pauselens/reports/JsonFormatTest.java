package org.pauselens.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.RunSummary;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonFormatTest {
    private static JsonNode json(RunSummary run) throws IOException {
        return JsonMapper.shared()
                .readTree(Fixtures.write("json", Fixtures.report(run)))
                .at("/runs/0");
    }

    @Test
    void phasesAreFlatWithParentsFirst() throws IOException {
        JsonNode run = json(Fixtures.withOneSlowPause("a.log"));
        assertThat(run.at("/pauses/totalMs").asDouble()).isEqualTo(527.0);
        assertThat(run.at("/pauses/maxMs").asDouble()).isEqualTo(31.01);
        assertThat(run.at("/phases/2/path")).hasToString("[\"Weak Processing\"]");
        assertThat(run.at("/phases/3/path")).hasToString("[\"Weak Processing\",\"StringTable Weak\"]");
        assertThat(run.at("/phases/3/totalMs").asDouble()).isEqualTo(126.0);
        assertThat(run.at("/phases/3/items")).hasToString("{\"Dead\":90000,\"Total\":100000}");
    }

    @Test
    void pausesThatWereNotLoggedAreNullAndNoneAreZero() throws IOException {
        JsonNode unlogged =
                json(Fixtures.summary(Run.builder("z").pausesLogged(false).build(), Stream.of()));
        assertThat(unlogged.get("pauses")).hasSize(8).allMatch(JsonNode::isNull);
        JsonNode none = json(Fixtures.summary(Run.builder("quiet").build(), Stream.of()));
        assertThat(none.at("/pauses/count")).hasToString("0");
        assertThat(List.of("/pauses/maxMs", "/collector", "/elapsedMs", "/heap/allocatedBytes", "/timeline"))
                .allMatch(path -> none.at(path).isNull());
    }

    @Property(seed = "1", tries = 100)
    void anyNameAndDurationComeBackUnchanged(@ForAll String name, @ForAll @LongRange(max = 1L << 45) long nanos)
            throws IOException {
        JsonNode run = json(Fixtures.summary(
                Run.builder(name).build(),
                Stream.of(Pause.builder("Full", nanos).build())));
        assertThat(run.get("name").asString()).isEqualTo(name);
        assertThat(Math.round(run.at("/pauses/totalMs").asDouble() * 1e6)).isEqualTo(nanos);
    }
}
