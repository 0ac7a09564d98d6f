package org.pauselens.sources.unified;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.Samples;

class DamagedLogTest {
    private static final Pattern CLOSING = Pattern.compile("\\) Pause .*ms$", Pattern.MULTILINE);
    private static final Pattern OPENING = Pattern.compile("start *] GC\\(\\d+\\) Pause \\w");
    private static final int BYTES = 60_000;

    private final String log;
    private final List<Pause> whole;

    DamagedLogTest() throws IOException {
        String text = Files.readString(Samples.own("g1.log"));
        log = text.substring(0, Math.min(BYTES, text.length()));
        whole = Logs.parse(text).pauses();
    }

    @Property(tries = 400, seed = "3")
    void aCutAtAnyByteKeepsWhatCameBeforeAndWarnsOfTheRest(@ForAll @IntRange(max = BYTES) int length) {
        checkCut(Math.min(length, log.length()));
    }

    @Test
    void soDoesACutAtEachByteOfAClosingLine() {
        int end = CLOSING.matcher(log).results().findFirst().orElseThrow().end();
        IntStream.rangeClosed(end - 160, end + 120).forEach(this::checkCut);
    }

    private void checkCut(int length) {
        String cut = log.substring(0, length);
        int closed = (int) CLOSING.matcher(cut).results().count();
        long opened = OPENING.matcher(cut).results().count();
        Parsed parsed = Logs.parse(cut);

        assertThat(parsed.pauses()).hasSize(closed);
        for (int i = 0; i < closed; i++) {
            Pause.Builder pause = parsed.pauses().get(i).toBuilder();
            whole.get(i).cpu().ifPresent(pause::cpu); // CPU times follow the closing line.
            assertThat(pause.build()).isEqualTo(whole.get(i));
        }
        if (opened > closed) {
            assertThat(parsed.warnings()).hasSize(1);
        }
    }

    @Property(tries = 300, seed = "4")
    void aDamagedLineCostsAtMostOnePauseAndIsReported(@ForAll long seed) {
        Random random = new Random(seed);
        String intact = log.substring(0, log.lastIndexOf('\n', log.lastIndexOf("User=")) + 1);
        int at = random.nextInt(intact.length() - 10);
        String damaged = intact.substring(0, at)
                + "()[]:,- 9\n".charAt(random.nextInt(10))
                + intact.substring(at + random.nextInt(10));
        int expected = Logs.parse(intact).pauses().size();
        Parsed parsed = Logs.parse(damaged);

        assertThat(parsed.pauses().size()).isBetween(parsed.warnings().isEmpty() ? expected : expected - 1, expected);
    }
}
