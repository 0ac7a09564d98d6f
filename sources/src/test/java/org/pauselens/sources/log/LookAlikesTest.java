package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;

/** Lines of the program's that begin as the JVM's do. */
class LookAlikesTest {
    private static final String TAGGED = "[2026-03-01T09:15:02.123+0000][info][gc] cache swept\n";
    private static final String DATED = "[2026-03-01T09:15:02,123][INFO ][o.s.Node] started\n";
    private static final String TIMED = "[7.250s][warning][os,container] no cgroup\n";
    private static final String STAMPED = "2026-03-01T09:15:02.123+0000: [Main] started\n";

    static Stream<Arguments> logsAndLines() {
        return Stream.of(
                Arguments.of(Logs.Recorded.LEGACY_G1, TAGGED),
                Arguments.of(Logs.Recorded.LEGACY_G1, DATED),
                Arguments.of(Logs.Recorded.LEGACY_G1, TIMED),
                Arguments.of(Logs.Recorded.LEGACY_CMS, TAGGED),
                Arguments.of(Logs.Recorded.LEGACY_CMS, DATED),
                Arguments.of(Logs.Recorded.UNIFIED_G1, TAGGED),
                Arguments.of(Logs.Recorded.UNIFIED_G1, DATED),
                Arguments.of(Logs.Recorded.UNIFIED_G1, STAMPED),
                Arguments.of(Logs.Recorded.UNDECORATED_G1, TAGGED),
                Arguments.of(Logs.Recorded.UNDECORATED_G1, DATED),
                Arguments.of(Logs.Recorded.UNDECORATED_G1, STAMPED));
    }

    @ParameterizedTest
    @MethodSource("logsAndLines")
    void oneBeforeEveryLineChangesNothing(Logs.Recorded recorded, String foreign) throws IOException {
        Host mixed = Host.of(Logs.eachLine(recorded.text(), line -> foreign + line) + foreign);

        assertThat(mixed.run().events())
                .isEqualTo(Host.of(recorded.text()).run().events());
        assertThat(mixed.run().run()).isEqualTo(Host.of(recorded.text()).run().run());
        assertThat(mixed.warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("logsAndLines")
    void oneAtAnEdgeOfARotatedFileKeepsTheSetTogether(Logs.Recorded recorded, String foreign) throws IOException {
        String log = recorded.text();
        int middle = log.indexOf('\n', log.length() / 2) + 1;
        String first = log.substring(0, middle);
        String second = log.substring(middle);

        for (Host set : List.of(
                Host.of(Host.file("x", first + foreign), Host.file("y", second)),
                Host.of(Host.file("x", foreign + first), Host.file("y", foreign + second)))) {
            assertThat(set.run().events()).isEqualTo(Host.of(log).run().events());
            assertThat(set.warnings()).isEmpty();
        }
    }

    @Test
    void oneInAFileOfOnlyTheLastLinesKeepsTheSetTogether() throws IOException {
        String log = Logs.Recorded.LEGACY_CMS.text();
        int summary = log.lastIndexOf("Heap\n");

        Host set = Host.of(Host.file("x", log.substring(0, summary)), Host.file("y", DATED + log.substring(summary)));

        assertThat(set.run().run().name()).isEqualTo("x and 1 more");
    }

    @Test
    void afterADowngradeTheyCutNoRecord() throws IOException {
        String legacy = Logs.Recorded.LEGACY_CMS.text();
        Host host = Host.of(Logs.unified(1, 0, 3) + Logs.eachLine(legacy, line -> DATED + line));

        assertThat(host.pausesPerRun())
                .containsExactly(3, Host.of(legacy).pauses().size());
    }

    @Test
    void afterAnUpgradeTheLinesBeforeTheBannerAreTheNewJvms() throws IOException {
        String early = "[0.004s][info][gc,heap] Heap region size: 4M\n";

        assertThat(runAfterAnUpgrade(early).regionBytes()).hasValue(4 << 20);
    }

    @Test
    void soAreThoseThatHaveOnlyTheirTagsToShow() throws IOException {
        String early = "[0.004s][info][gc,init] CardTable entry size: 512\n";

        assertThat(runAfterAnUpgrade(early).first()).contains(Timestamp.ofUptime(4_000_000));
    }

    /** The new JVM's run, checked to be the same as without the legacy log before it. */
    private static Run runAfterAnUpgrade(String early) throws IOException {
        Host host = Host.of(Logs.legacy(1, 0, 1) + TAGGED + Logs.legacy(1, 1, 3) + early + Logs.unified(2, 0, 2));

        assertThat(host.pausesPerRun()).containsExactly(3, 2);
        Run run = host.runs().get(1).run();
        assertThat(run).isEqualTo(Host.of(early + Logs.unified(2, 0, 2)).run().run());
        return run;
    }

    @Test
    void theJvmsOwnWordsCountWhateverTheirDecorators() throws IOException {
        String version = "[0.004s][gc,init] Version: 17.0.2+8 (release)\n";

        assertThat(Host.of(version + Logs.unified(1, 1, 3)).run().run().jdkVersion())
                .contains("17.0.2+8");
    }

    @Test
    void aLogOfNothingButTaggedLinesIsStillARun() throws IOException {
        String line = "[0.500s][debug][gc,heap] Attempting to expand\n";

        assertThat(Host.of(line).run().run().last()).contains(Timestamp.ofUptime(500_000_000));
        assertThat(Host.of(line.replace("0.5", "0.1") + line.repeat(1000)).run().run())
                .isEqualTo(Host.of(line.replace("0.5", "0.1") + line).run().run());
    }
}
