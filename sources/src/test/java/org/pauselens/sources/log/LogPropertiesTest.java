package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;

class LogPropertiesTest {
    private static final List<String> FOREIGN = List.of(
            "",
            "09:15:02.123 [main] INFO  shop.Orders - Pause requested by caller 12.5ms",
            "\tat shop.Orders.run(Orders.java:42)",
            "2026-03-01T09:15:02.123+0000 WARN [pool-1] took 0.52 secs]",
            "[2026-03-01T09:15:02,123][INFO ][o.s.Node] started [",
            "{\"level\":\"info\",\"message\":\"Full GC requested\"}",
            "[2026-03-01T09:15:02.123+0000][info][gc] cache swept",
            "]]] 12K (",
            "Using 8 threads",
            "09:15:02 [GC Daemon] DEBUG [GC] woke up",
            "   [done]");

    @Property(tries = 120, seed = "1")
    void aLogCutAtAnyByteGivesOnlyItsFirstPauses(@ForAll Logs.Recorded recorded, @ForAll long seed) throws IOException {
        String log = recorded.text();
        List<Long> whole = durations(Host.of(log));
        String cut = log.substring(0, new Random(seed).nextInt(log.length()));
        List<Long> read;
        try {
            read = durations(Host.of(cut));
        } catch (InputException e) {
            assertThat(cut).as("refused: %s", e.getMessage()).doesNotContain("\n");
            return;
        }
        assertThat(read).isEqualTo(whole.subList(0, read.size()));
    }

    @Property(tries = 200, seed = "2")
    void aLogSplitAtAnyLineGivesTheSameAsWhole(@ForAll Logs.Recorded recorded, @ForAll long seed) throws IOException {
        String log = recorded.text();
        List<String> lines = log.lines().toList();
        Random random = new Random(seed);
        // The header and the last lines have least to place them by, so they get half of the tries.
        int reach = 1 + random.nextInt(random.nextBoolean() ? 12 : lines.size() - 1);
        int at = random.nextBoolean() ? reach : lines.size() - reach;
        List<Input> files = new ArrayList<>(List.of(
                Host.file("x", String.join("\n", lines.subList(0, at)) + "\n"),
                Host.file("y", String.join("\n", lines.subList(at, lines.size())) + "\n")));
        Collections.shuffle(files, random);
        Host split = Host.readAll(files);
        assertThat(split.runs()).as("split before line %d", at + 1).hasSize(1);
        assertThat(split.run().events())
                .as("split before line %d", at + 1)
                .isEqualTo(Host.of(log).run().events());
        assertThat(split.warnings()).isEmpty();
    }

    @Property(tries = 40, seed = "3")
    void aRotatedSetInAnyOrderGivesTheSameAsWhole(@ForAll Logs.Recorded recorded, @ForAll long seed)
            throws IOException {
        String log = recorded.text();
        Random random = new Random(seed);
        List<String> parts = new ArrayList<>();
        for (int from = 0; from < log.length(); ) {
            int end = log.indexOf('\n', from + log.length() / 10 + random.nextInt(log.length() / 5));
            int to = end < 0 ? log.length() : end + 1;
            parts.add(log.substring(from, to));
            from = to;
        }
        Collections.shuffle(parts, random);
        Host set = Host.readAll(IntStream.range(0, parts.size())
                .mapToObj(i -> Host.file("gc.log." + i, parts.get(i)))
                .toList());
        assertThat(set.run().events()).isEqualTo(Host.of(log).run().events());
    }

    @Property(tries = 60, seed = "4")
    void foreignLinesChangeNoPause(@ForAll Logs.Recorded recorded, @ForAll long seed) throws IOException {
        String log = recorded.text();
        Random random = new Random(seed);
        String mixed = Logs.eachLine(log, line -> random.nextInt(10) == 0 ? foreignLine(random) + "\n" + line : line);
        assertThat(Host.of(mixed).run().pauses())
                .as("%s, seed %d", recorded, seed)
                .isEqualTo(Host.of(log).pauses());
    }

    private static String foreignLine(Random random) {
        return random.nextBoolean()
                ? FOREIGN.get(random.nextInt(FOREIGN.size()))
                : random.ints(random.nextInt(80), ' ', 0x17f)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
    }

    private static List<Long> durations(Host host) {
        return host.pauses().stream().map(Pause::durationNanos).toList();
    }
}
