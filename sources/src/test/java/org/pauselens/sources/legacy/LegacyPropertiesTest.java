package org.pauselens.sources.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

/** What must hold however a real log is cut, split or mixed with other text. */
class LegacyPropertiesTest {
    private static final List<String> FOREIGN = List.of(
            "",
            "Application report",
            "2021-03-04 05:06:07,890 INFO  [main] org.example.Server - started (port 80) -- ok",
            "2021-03-04T05:06:07.890+0000: request done, 12 ms]",
            "[GC monitor] heap looks fine",
            "[Full GC] was requested by [admin",
            "[CMS] page saved",
            "[job 7, 1.5 secs]",
            "[Concurrent requests, 5 ms]",
            "[Pause requested]",
            "[queue: 12]",
            "cache 12K->3K(45K) evicted",
            "cache 12K->3K(45K), 7 evicted",
            "[main] 12K->3K(45K) evicted",
            "    [request took 12 ms]",
            "2021-03-04 05:06:07 INFO [main] pool shrank, 12M->3M",
            "0.001: tick",
            "]]] unbalanced [[[",
            "\tat org.example.Main.run(Main.java:12)",
            "[Loaded org.example.Main from file:/opt/app/]",
            "{\"level\":\"info\",\"values\":[1,2,3]}");

    record Sample(String name, byte[] bytes, List<Event> events, List<Pause> pauses) {
        static Sample read(String name) throws IOException {
            byte[] bytes = Samples.bytes(Samples.own("legacy/" + name));
            RecordedRun run = Parsed.bytes(LegacyParser::new, bytes).run();
            return new Sample(name, bytes, run.events(), run.pauses());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    @Provide
    Arbitrary<Sample> samples() throws IOException {
        return Arbitraries.of(Sample.read("jdk8-g1.log.gz"), Sample.read("jdk8-cms.log.gz"));
    }

    @Property(tries = 400, seed = "1")
    void aLogCutAtAnyByteGivesItsFirstPauses(@ForAll("samples") Sample sample, @ForAll long seed) {
        int length = new Random(seed).nextInt(sample.bytes().length);

        List<Pause> pauses = Parsed.bytes(LegacyParser::new, Arrays.copyOf(sample.bytes(), length))
                .pauses();

        assertThat(pauses.size()).isLessThanOrEqualTo(sample.pauses().size());
        if (!pauses.isEmpty()) {
            int last = pauses.size() - 1;
            assertThat(pauses.subList(0, last)).isEqualTo(sample.pauses().subList(0, last));
            // The last may lack its trailer, or be the scavenge of a remark that was cut short.
            Pause whole = sample.pauses().get(last);
            if (!whole.kind().equals("Remark") || !pauses.get(last).isYoung()) {
                assertThat(pauses.get(last).durationNanos()).isEqualTo(whole.durationNanos());
            }
        }
    }

    @Property(tries = 200, seed = "2")
    void aLogBegunAtAnyByteGivesItsLastPauses(@ForAll("samples") Sample sample, @ForAll long seed) {
        byte[] bytes = sample.bytes();
        int from = new Random(seed).nextInt(bytes.length);

        List<Long> durations =
                Logs.durations(Parsed.bytes(LegacyParser::new, Arrays.copyOfRange(bytes, from, bytes.length))
                        .pauses());

        List<Long> all = Logs.durations(sample.pauses());
        assertThat(durations.size()).isLessThanOrEqualTo(all.size());
        assertThat(all).endsWith(durations.stream().skip(1).toArray(Long[]::new));
    }

    @Property(tries = 60, seed = "3")
    void foreignLinesChangeNothing(@ForAll("samples") Sample sample, @ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder mixed = new StringBuilder();
        new String(sample.bytes(), UTF_8).lines().forEach(line -> {
            while (random.nextInt(3) == 0) {
                mixed.append(FOREIGN.get(random.nextInt(FOREIGN.size()))).append('\n');
            }
            mixed.append(line).append('\n');
        });

        assertThat(Logs.run(mixed.toString()).events()).isEqualTo(sample.events());
    }

    @Property(tries = 300, seed = "4")
    void damagedBytesNeverThrow(@ForAll("samples") Sample sample, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = sample.bytes().clone();
        for (int i = 0; i < 300; i++) {
            int length = 1 + random.nextInt(30);
            System.arraycopy(
                    bytes, random.nextInt(bytes.length - length), bytes, random.nextInt(bytes.length - length), length);
        }

        assertThat(Parsed.bytes(LegacyParser::new, bytes).runs()).isNotEmpty().allMatch(RecordedRun::ended);
    }
}
