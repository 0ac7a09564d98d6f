package org.pauselens.summary.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.report;
import static org.pauselens.summary.Fixtures.summarise;
import static org.pauselens.summary.Fixtures.young;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Dump;
import org.pauselens.summary.Fixtures;
import org.pauselens.summary.Summary;

class MergerTest {
    private static Summary run(String name, long pauseMs) {
        return summarise(
                Run.builder(name).build(),
                "loglinear",
                List.of(young(1, pauseMs * MS).build()));
    }

    private static RunSummary merged(RunSummary... runs) throws IOException {
        return Merger.merge(List.of(report(runs))).runs().get(0);
    }

    @Property(seed = "11", tries = 30)
    void givesInAnyOrderAndGroupingTheFiguresOfAllPausesTogether(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String sequence = Fixtures.SEQUENCES
                .get(random.nextInt(Fixtures.SEQUENCES.size()))
                .name();
        List<Event> all = new ArrayList<>();
        List<RunSummary> runs = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            List<Event> events = Fixtures.randomEvents(random.nextLong(), random.nextInt(80));
            all.addAll(events);
            runs.add(summarise(Run.builder("run" + i).build(), sequence, events));
        }
        Collections.shuffle(runs, random);
        RunSummary merged = merged(runs.get(0), merged(runs.get(1), runs.get(2)), runs.get(3));
        assertThat(merged.members()).hasSize(4);
        assertThat(mergeable(merged))
                .isEqualTo(mergeable(summarise(Run.builder("all").build(), sequence, all)));
    }

    private static String mergeable(RunSummary run) {
        return Dump.of(List.of(
                run.pauses(),
                run.kinds(),
                run.causes(),
                run.marks(),
                run.phases(),
                run.tails(),
                run.cpu(),
                run.concurrent(),
                run.safepoints(),
                run.allocationStalls(),
                run.heap().afterCollectionBytes()));
    }

    @Test
    void ranksTheOutlierFirst() throws IOException {
        Member first =
                merged(run("a", 10), run("b", 80), run("c", 10)).members().get(0);
        assertThat(first.run().name()).isEqualTo("b");
        assertThat(first.p99OverMedian()).hasValue(8);
    }

    @Test
    void warnsOfRunsWhosePausesTheFiguresLack() throws IOException {
        Summary silent = summarise(Run.builder("z").pausesLogged(false).build(), "loglinear", List.of());
        assertThat(merged(run("a", 1), silent).warnings())
                .singleElement()
                .asString()
                .startsWith("1 of the 2");
    }

    @Test
    void refusesRunsOfDifferentSequences() {
        Summary exact = summarise(Run.builder("e").build(), "exact", List.of());
        assertThatThrownBy(() -> merged(run("a", 1), exact)).hasMessageContainingAll("exact", "loglinear");
    }
}
