package org.pauselens.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.InOrder;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.launcher.plugin.ProviderException;

/** What the host promises to providers, and what it does when they throw. */
class ProviderIsolationTest {
    private final PauseLens lens = PauseLens.create();
    private final PhaseTimeSink sink = mock(PhaseTimeSink.class);
    private final PhaseTimeSink.Session session = mock(PhaseTimeSink.Session.class);
    private final RunListener listener = mock(RunListener.class);

    @BeforeEach
    void wire() throws IOException {
        lens.plugins().register(new TickSource());
        when(sink.name()).thenReturn("mock");
        when(sink.open(any())).thenReturn(session);
        when(session.startRun(any())).thenReturn(listener);
    }

    @AfterEach
    void close() {
        lens.close();
    }

    private Analysis analysis(Object... lines) {
        return lens.analysis().input(TickSource.input("a", lines));
    }

    private static long pauses(Report report) {
        return report.runs().get(0).pauses().orElseThrow().count();
    }

    @Test
    void callsASinkInTheStatedOrder() throws IOException {
        analysis(1, 2).input(TickSource.input("b")).sink(sink, Options.none()).run();
        InOrder order = inOrder(session, listener);
        order.verify(session).startRun(any());
        order.verify(listener, times(2)).onEvent(any());
        order.verify(listener).onEnd(any());
        order.verify(session).startRun(any());
        order.verify(listener).onEnd(any());
        order.verify(session).finish();
        order.verify(session).close();
        verifyNoMoreInteractions(session, listener);
    }

    @Test
    void dropsASinkThatThrowsAndFinishesTheRest() throws IOException {
        doThrow(new NoClassDefFoundError("Gone")).when(listener).onEvent(any());
        Report report = analysis(1, 2, 3).sink(sink, Options.none()).run();
        assertThat(pauses(report)).isEqualTo(3);
        assertThat(report.failures()).extracting(Failure::provider).containsExactly("mock");
        verify(listener).onEvent(any());
        verify(session, never()).finish();
        verify(session).close();
    }

    @Test
    void endsWithASinksFailureToWrite() throws IOException {
        doThrow(new UncheckedIOException(new IOException("disk full")))
                .when(listener)
                .onEvent(any());
        assertThatThrownBy(() -> analysis(1).sink(sink, Options.none()).run())
                .isInstanceOf(IOException.class)
                .hasMessage("disk full");
        verify(session).close();
    }

    @Test
    void finishesNoSinkWhenAnInputIsUnreadable() throws IOException {
        assertThatThrownBy(() ->
                        analysis(1, "unreadable").sink(sink, Options.none()).run())
                .hasMessage("a: unreadable");
        verify(session, never()).finish();
        verify(session).close();
    }

    @Test
    void keepsWhatASourceGaveBeforeItThrewAndMarksTheRun() throws IOException {
        Report report = analysis(1, 2, "boom").run();
        assertThat(pauses(report)).isEqualTo(2);
        assertThat(report.runs().get(0).failures())
                .extracting(Failure::provider)
                .containsExactly("ticks");
    }

    @Test
    void dropsARuleThatThrowsAndKeepsTheOthers() throws IOException {
        Rule.Check throwing = mock(Rule.Check.class);
        doThrow(new StackOverflowError()).when(throwing).onEvent(any());
        register("broken", throwing);
        register(
                "working",
                summary -> Verdict.found(
                        Finding.builder("working", Severity.NOTE, "seen").build()));
        RunSummary run = analysis(1, 2).run().runs().get(0);
        assertThat(run.findings()).extracting(Finding::rule).contains("working");
        assertThat(run.failures()).extracting(Failure::provider).containsExactly("broken");
        verify(throwing, never()).conclude(any());
    }

    private void register(String name, Rule.Check check) {
        Rule rule = mock(Rule.class);
        when(rule.name()).thenReturn(name);
        when(rule.start(any())).thenReturn(check);
        lens.plugins().register(rule);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fallsBackToTheDefaultSequenceWhenThePluginsThrows(boolean merge) throws IOException {
        Sequence sequence = mock(Sequence.class);
        doThrow(new IllegalStateException("full")).when(sequence).add(7 * TickSource.MS);
        SequenceProvider provider = mock(SequenceProvider.class);
        when(provider.name()).thenReturn("frail");
        when(provider.create()).thenReturn(sequence);
        lens.plugins().register(provider);
        Analysis analysis = analysis(1, 7, 3).sequence("frail");
        Report report = (merge ? analysis.merge() : analysis).run();
        assertThat(report.runs().get(0).sequence()).isEqualTo("loglinear");
        assertThat(report.runs().get(0).pauses().orElseThrow().sum()).isEqualTo(11 * TickSource.MS);
        assertThat(report.failures()).extracting(Failure::provider).containsExactly("frail");
    }

    @Test
    void namesAFormatThatThrows() throws IOException {
        ReportFormat format = mock(ReportFormat.class);
        when(format.name()).thenReturn("pdf");
        doThrow(new IllegalStateException("no ink")).when(format).write(any(), any(), any());
        lens.plugins().register(format);
        Report report = analysis(1).run();
        assertThatThrownBy(() -> lens.format(report, "pdf"))
                .isInstanceOf(ProviderException.class)
                .hasMessageContainingAll("pdf", "no ink");
    }

    @Test
    void blamesNoProviderForTheCallersListener() {
        IllegalStateException own = new IllegalStateException();
        doThrow(own).when(listener).onEvent(any());
        assertThatThrownBy(() -> analysis(1).listener(run -> listener).run()).isSameAs(own);
    }

    @Test
    @Timeout(60)
    void takesUpARuleAndAnAwaitedSinkWhileReading() throws Exception {
        CountDownLatch reached = new CountDownLatch(1);
        when(session.startRun(any())).thenAnswer(call -> {
            reached.countDown();
            return listener;
        });
        try (Reading reading = lens.analysis()
                .events(ReadingTest::endless)
                .sink("mock", Options.none())
                .followPlugins()
                .start()) {
            register(
                    "late",
                    summary -> Verdict.found(
                            Finding.builder("late", Severity.NOTE, "seen").build()));
            lens.plugins().register(sink);
            reached.await();
            Report report = reading.stop();
            assertThat(report.runs().get(0).findings())
                    .extracting(Finding::rule)
                    .contains("late");
            assertThat(report.failures()).isEmpty();
            verify(session).finish();
        }
    }

    @Test
    void passesOverASourceThatCannotNameItsSchemes() throws IOException {
        Source source = registerSource();
        when(source.schemes()).thenThrow(new IllegalStateException());

        assertThat(lens.analysis().address("odd:1").run().failures())
                .extracting(Failure::provider)
                .contains("odd");
    }

    @Test
    void blamesASourceForItsNullEvent() throws IOException {
        Source source = registerSource();
        when(source.schemes()).thenReturn(Set.of("odd"));
        doAnswer(call -> {
                    call.getArgument(2, SourceContext.class)
                            .startRun(Run.builder("r").build())
                            .onEvent(null);
                    return null;
                })
                .when(source)
                .connect(any(), any(), any());

        assertThat(lens.analysis().address("odd:1").run().failures())
                .extracting(Failure::provider)
                .containsExactly("odd");
    }

    private Source registerSource() {
        Source source = mock(Source.class);
        when(source.name()).thenReturn("odd");
        lens.plugins().register(source);
        return source;
    }

    @Test
    @Timeout(60)
    void givesUpOnASinkThatIsBlockedAndNeverFinishesIt() throws Exception {
        CountDownLatch blocked = new CountDownLatch(1);
        CountDownLatch released = new CountDownLatch(1);
        doAnswer(call -> {
                    blocked.countDown();
                    released.await();
                    return null;
                })
                .when(listener)
                .onEnd(any());
        Reading reading = analysis(1).sink(sink, Options.none()).start();
        blocked.await();

        reading.close();

        assertThatThrownBy(reading::await).hasMessageContaining("closed");
        released.countDown();
        assertThat(reading.endsWithin(Duration.ofMinutes(1))).isTrue();
        verify(session, never()).finish();
        verify(session).close();
    }
}
