package org.pauselens.sources.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Parsed;
import org.pauselens.sources.text.ParserLimits;

/** A pause that cannot be read is a warning with its line, and costs no other pause. */
class BrokenRecordsTest {
    private static final String GOOD = "[GC [PSYoungGen: 9K->3K(10K)] 9K->3K(20K), 0.0010000 secs]\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [GC (Allocation Failure) [ParNew | never ends
            [GC | never ends
            [GC [PSYoungGen: 9K->3K(10K)] 9K->3K(20K), 0.00 | never ends
            [GC 9K->3K(20K), nan secs] | never ends
            [GC 9K->3K(20K), 99999999999999999999.0 secs] | never ends
            [GC 9K->3K(20K), 0.0010000 hours] | cannot be read
            [GC 9K->3K(20K), -0.0010000 secs] | negative duration
            : 9K->3K(10K), 0.0010000 secs] 9K->3K(20K), 0.0020000 secs] | beginning is missing
            [Inc GC 9K->3K(20K), 0.0010000 secs] | unknown form
            1.000: [Pause Other, 1.000 ms] | unknown form
            1.000: [Pause Init Mark, start] | never ends
            """)
    void isAWarning(String broken, String problem) {
        Parsed parsed = Logs.parse(GOOD + broken + "\n" + GOOD + GOOD);

        assertThat(Logs.durations(parsed.pauses())).containsExactly(1_000_000L, 1_000_000L, 1_000_000L);
        assertThat(parsed.warnings())
                .singleElement()
                .asString()
                .startsWith("line 2: ")
                .contains(problem);
    }

    @Test
    void soIsOneThatTheLogEndsIn() {
        Parsed parsed = Logs.parse(GOOD + "[Full GC [Tenured: 9K->3K(10K), 0.0010000 secs] 9K->3K(20K), 0.0020");

        assertThat(parsed.pauses()).hasSize(1);
        assertThat(parsed.warnings()).singleElement().asString().startsWith("line 2: the log ends inside");
    }

    @Test
    void theSameLineOfTheNextFileIsWarnedOfToo() {
        Parsed parsed = new Parsed();
        LegacyParser parser = new LegacyParser(parsed.output());
        byte[] broken = "[GC 9K->3K(20K), -0.0010000 secs]".getBytes(UTF_8);

        Parsed.feed(parser, GOOD.getBytes(UTF_8));
        for (String name : List.of("gc.log.0", "gc.log.1")) {
            parser.accept(
                    new Line().inputName(name).set(broken, 0, broken.length, 2).terminated(true));
        }
        parser.end();

        assertThat(parsed.warnings()).hasSize(2).allMatch(warning -> warning.contains("negative duration"));
    }

    @Test
    void halvesOnEitherSideOfAGapAreNotJoined() {
        Parsed parsed = new Parsed();
        LegacyParser parser = new LegacyParser(parsed.output());

        Parsed.feed(parser, (GOOD + "[GC pause (young)\n").getBytes(UTF_8));
        parser.gap("between two files");
        Parsed.feed(parser, ", 0.0020000 secs]\n".getBytes(UTF_8));
        parser.end();

        assertThat(parsed.run().events()).hasExactlyElementsOfTypes(Pause.class, Gap.class);
        assertThat(parsed.warnings()).hasSize(3).last().isEqualTo("gap: part of the log is missing between two files");
    }

    @ParameterizedTest
    @ValueSource(strings = {"working", "[main] ", "cache 12K->3K(45K), 7 evicted\n", "[main] 12K->3K(45K) evicted\n"})
    void theProgramsTextChangesNoSizesWhereverItStands(String text) {
        List<String> writes = List.of(
                "1.000: [GC 1.000: [ParNew\n",
                ": 100K->10K(200K), 0.0100000 secs]",
                " 300K->210K(900K) icms_dc=5 \n",
                ", 0.0200000 secs]\n");
        Pause clean = Logs.pause(String.join("", writes));
        assertThat(clean.heap()).contains(Occupancy.of(300 << 10, 210 << 10, 900 << 10));
        for (int place : new int[] {1, 3}) {
            List<String> mixed = new ArrayList<>(writes);
            mixed.add(place, text);
            assertThat(Logs.pause(String.join("", mixed))).isEqualTo(clean);
        }
    }

    @Test
    void nestingPastTheLimitCostsOnlyThatPause() {
        Parsed parsed = Logs.parse("[GC " + "[ParNew".repeat(10 * ParserLimits.PHASE_DEPTH) + "\n" + GOOD);

        assertThat(parsed.pauses()).hasSize(1);
        assertThat(parsed.warnings()).singleElement().asString().contains("nests more than");
    }

    @Test
    void aPauseKeepsNoMorePhasesThanTheLimit() {
        int tooMany = ParserLimits.PHASES_PER_PAUSE + 10;
        String brackets = "[GC remark " + "[Unloading, 0.0000010 secs]\n".repeat(tooMany) + ", 0.5000000 secs]\n";
        String rows = "[GC pause (young), 0.5000000 secs]\n" + "   [Clear CT: 0.1 ms]\n".repeat(tooMany);

        Parsed parsed = Logs.parse(brackets + rows);

        assertThat(parsed.warnings()).hasSize(2).allMatch(warning -> warning.contains("only the first"));
        assertThat(parsed.pauses())
                .extracting(pause -> pause.phases().size())
                .containsExactly(ParserLimits.PHASES_PER_PAUSE, ParserLimits.PHASES_PER_PAUSE);
    }
}
