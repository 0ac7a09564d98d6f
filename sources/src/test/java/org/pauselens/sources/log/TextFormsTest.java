package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pauselens.api.event.Event;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.lines.LogLimits;

class TextFormsTest {
    private static final String LOG = Logs.unified(1, 0, 5);

    @ParameterizedTest
    @EnumSource
    void lineEndsAndEncodingsChangeNothing(Logs.Recorded recorded) throws IOException {
        String log = recorded.text();
        List<Event> clean = Host.of(log).run().events();
        String windows = "\ufeff" + log.replace("\n", "\r\n");
        assertThat(clean).isNotEmpty();
        for (byte[] saved : List.of(
                windows.getBytes(UTF_8),
                windows.getBytes(StandardCharsets.UTF_16LE),
                windows.getBytes(StandardCharsets.UTF_16BE),
                log.replace('\n', '\r').getBytes(UTF_8),
                log.replace(' ', '\u00a0').getBytes(UTF_8),
                log.replace("\n", " \n").getBytes(UTF_8),
                log.replace("\n", "\r\r\n").getBytes(UTF_8),
                ("\0".repeat(3 << 20) + log).getBytes(UTF_8),
                ("Café export\n\n" + log).getBytes(ISO_8859_1))) {
            Host host = Host.of(Host.file("gc.log", saved));
            assertThat(host.run().events()).isEqualTo(clean);
            assertThat(host.warnings()).isEmpty();
        }
    }

    @Test
    void lineNumbersHoldWhenCrAndLfArriveApart() throws IOException {
        byte[] bytes = (LOG + "\n[9.000s][info][gc] GC(5) Pause Young (Normal) 24M->3M(128M) ?.?ms\n")
                .replace("\n", "\r\n")
                .getBytes(UTF_8);
        Input dripping = Input.of("gc.log", () -> new FilterInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                return super.read(target, offset, Math.min(1, length));
            }
        });
        Host host = Host.of(dripping);
        assertThat(host.pauses()).hasSize(5);
        assertThat(host.warnings()).singleElement().asString().contains("line 8");
    }

    @Test
    void aLineAtTheLimitIsReadAndAForeignOnePastItIsAWarning() throws IOException {
        String rest = "\n" + Logs.unified(1, 5, 8);
        assertThat(Host.of(LOG + "x".repeat(LogLimits.LINE_BYTES) + rest).warnings())
                .isEmpty();
        Host host = Host.of(LOG + "x".repeat(3 * LogLimits.LINE_BYTES) + rest);
        assertThat(host.pauses()).hasSize(8);
        assertThat(host.warnings()).containsExactly("gc.log: line 7 is longer than the limit of 1 MB and was skipped");
    }

    @Test
    void aGcLinePastTheLimitIsRefused() {
        assertThatThrownBy(() -> Host.of(Logs.unified(1, 0, 20_000).replace('\n', ' ')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("gc.log: line 1 is longer than the limit of 1 MB");
    }

    @Test
    void tooManyRunsAreRefused() throws IOException {
        String run = Logs.unified(1, 0, 1);
        assertThat(Host.of(run.repeat(LogLimits.RUNS)).runs()).hasSize(LogLimits.RUNS);
        assertThatThrownBy(() -> Host.of(run.repeat(LogLimits.RUNS + 1))).hasMessageContaining("more than 10000 runs");
    }

    @Test
    void anUpgradeWithinAFileStartsANewRun() throws IOException {
        Host host = Host.of(Logs.legacy(1, 0, 3) + LOG);
        assertThat(host.pausesPerRun()).containsExactly(3, 5);
        assertThat(Host.of(LOG + Logs.legacy(1, 0, 3)).pausesPerRun()).containsExactly(5, 3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<verbosegc version='x'> | OpenJ9",
                "I/art: Background concurrent copying GC freed 900(40KB) AllocSpace objects, paused 1ms total 9ms | Android",
                "0.100: [GCH : GC type : heap] | Azul Zing",
                "[INFO ][memory ] [YC#1] 1.0-1.1: YC 10KB->5KB (20KB), 0.1 s | JRockit",
                "Dear diary, the [GC] paused | no HotSpot GC data",
                "a\0b\0c\0d | binary"
            })
    void whatIsNoHotSpotLogIsRefusedWithItsCause(String text, String cause) throws IOException {
        assertThatThrownBy(() -> Host.of(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("gc.log: ")
                .hasMessageContaining(cause);
        assertThatThrownBy(() -> Host.of(Host.file("a.log", LOG), Host.file("b", text)))
                .hasMessageContaining(cause);
        Host folder = Host.of(Host.file("a.log", LOG), Host.file("b", text).asDiscovered());
        assertThat(folder.pauses()).hasSize(5);
        assertThat(folder.warnings()).singleElement().asString().contains("b: skipped", cause);
    }

    @Test
    void aQuietLiveInputDeliversItsLastPauseBeforeMoreComes() throws IOException {
        Host host = new Host();
        List<Integer> seenWhileWaiting = new ArrayList<>();
        InputStream waiting = new InputStream() {
            @Override
            public int read() {
                seenWhileWaiting.add(host.pauses().size());
                return -1;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(LOG.getBytes(UTF_8)), waiting);
        new LogSource().read(List.of(Input.of("live", in).asLive()), host);
        assertThat(seenWhileWaiting).containsExactly(5);
    }
}
