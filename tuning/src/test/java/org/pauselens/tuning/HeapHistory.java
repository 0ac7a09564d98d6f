package org.pauselens.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.histograms.ExactProvider;
import org.pauselens.summary.Sizing;
import org.pauselens.summary.Summary;
import org.pauselens.summary.fold.Summariser;

/** A run with a heap of 1,000 MB, built collection by collection. */
public final class HeapHistory {
    public static final long MB = 1 << 20;

    private final List<Event> events = new ArrayList<>();
    private final Run.Builder run;
    private long restNanos = 1_000_000_000;
    private long nowNanos;
    private boolean isTimed = true;

    public HeapHistory(String collector) {
        run = Run.builder("gc.log")
                .format(Names.Format.UNIFIED)
                .collector(collector)
                .jdkFeature(17);
        run.maxHeapBytes(1000 * MB).initialHeapBytes(1000 * MB);
    }

    public static Occupancy heap(long beforeMb, long afterMb) {
        return Occupancy.of(beforeMb * MB, afterMb * MB, 1000 * MB);
    }

    public static Pause.Builder pause(String kind, long millis, long beforeMb, long afterMb) {
        return Pause.builder(kind, millis * 1_000_000)
                .cause("Allocation Failure")
                .heap(heap(beforeMb, afterMb));
    }

    public HeapHistory jvm(Consumer<Run.Builder> settings) {
        settings.accept(run);
        return this;
    }

    /** Sets how long the program runs before each of the following collections. */
    public HeapHistory every(long millis) {
        restNanos = millis * 1_000_000;
        return this;
    }

    public HeapHistory untimed() {
        isTimed = false;
        return this;
    }

    public HeapHistory young(long beforeMb, long afterMb) {
        return add(pause(Names.Kind.YOUNG, 10, beforeMb, afterMb));
    }

    public HeapHistory full(long beforeMb, long afterMb) {
        return add(pause(Names.Kind.FULL, 200, beforeMb, afterMb));
    }

    /** A marking cycle of G1 whose Remark frees so much, with 20 MB promoted while it runs. */
    public HeapHistory marking(long startMb, long freedMb) {
        long leftMb = startMb - freedMb + 20;
        return add(pause(Names.Kind.YOUNG_CONCURRENT_START, 10, startMb + 100, startMb))
                .young(startMb + 100, startMb + 20)
                .add(pause(Names.Kind.REMARK, 1, startMb + 20, leftMb))
                .add(pause(Names.Kind.CLEANUP, 1, leftMb, leftMb))
                .young(leftMb + 100, leftMb)
                .young(leftMb + 100, leftMb);
    }

    public HeapHistory add(Pause.Builder pause) {
        nowNanos += restNanos;
        Pause built = (isTimed ? pause.start(Timestamp.ofUptime(nowNanos)) : pause)
                .id(events.size())
                .build();
        nowNanos += built.durationNanos();
        return add(built);
    }

    public HeapHistory add(ConcurrentPhase.Builder phase) {
        nowNanos += restNanos;
        return add(phase.id(events.size()).start(Timestamp.ofUptime(nowNanos)).build());
    }

    public HeapHistory add(Event event) {
        events.add(event);
        return this;
    }

    public HeapHistory repeat(int count, BiConsumer<HeapHistory, Integer> step) {
        IntStream.range(0, count).forEach(index -> step.accept(this, index));
        return this;
    }

    /** Gives the run to a listener, and returns its summary. */
    public Summary feed(RunListener listener) {
        Run whole = (isTimed ? run.first(Timestamp.ofUptime(0)).last(Timestamp.ofUptime(nowNanos)) : run).build();
        Summariser summariser = new Summariser(whole, new ExactProvider());
        for (RunListener each : List.of(listener, summariser)) {
            each.onUpdate(whole);
            events.forEach(each::onEvent);
            each.onEnd(whole);
        }
        return summariser.finish();
    }

    private Prescriber.Study study() {
        Prescriber.Study study =
                new HeapPrescriber().start(Run.builder("gc.log").build());
        feed(study);
        return study;
    }

    private static Summary withLiveSet(Summary summary, Prescriber.Study study) {
        return summary.with(new Sizing(study.liveSet(summary), Optional.empty(), List.of()));
    }

    /** The prescription if the rules had found these, in this order. */
    public Optional<Prescription> prescription(List<Finding> findings) {
        Prescriber.Study study = study();
        RunSummary summary = mock(RunSummary.class, delegatesTo(withLiveSet(feed(new RunListener() {}), study)));
        doReturn(findings).when(summary).findings();
        return study.prescribe(summary);
    }

    public Verdict verdict(Rule rule) {
        Rule.Check check = rule.start(new DefaultThresholds());
        RunSummary summary = withLiveSet(feed(check), study());
        Verdict verdict = check.conclude(summary);
        assertThat(check.conclude(summary).findings()).as("asked again").isEqualTo(verdict.findings());
        return verdict;
    }

    /** The rule's one finding, which must have this severity. */
    public Finding fires(Rule rule, Severity severity) {
        List<Finding> findings = verdict(rule).findings();
        assertThat(findings).extracting(Finding::severity).containsExactly(severity);
        return findings.get(0);
    }

    public void isClear(Rule rule) {
        assertThat(verdict(rule).findings()).isEmpty();
    }

    /** As with a log that has no header, a rule starts out knowing nothing of the JVM. */
    private static final class DefaultThresholds implements RuleContext {
        @Override
        public double value(Threshold threshold) {
            return threshold.quantity().parse(threshold.defaultText());
        }

        @Override
        public OptionalLong goalNanos() {
            return OptionalLong.empty();
        }

        @Override
        public Run run() {
            return Run.builder("gc.log").build();
        }
    }
}
