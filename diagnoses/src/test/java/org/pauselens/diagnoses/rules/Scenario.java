package org.pauselens.diagnoses.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.flags.HotSpotCatalog;
import org.pauselens.histograms.ExactProvider;
import org.pauselens.summary.ActionCheck;
import org.pauselens.summary.Sizing;
import org.pauselens.summary.fold.Summariser;

/** A run built event by event, on which a rule can be tried. Pauses get their ids and times here. */
public final class Scenario {
    public static final long MB = 1 << 20;

    private final List<Event> events = new ArrayList<>();
    private final Map<String, String> thresholds = new HashMap<>();
    private final Run.Builder run;
    private OptionalLong goalNanos = OptionalLong.empty();
    private long restNanos = ms(1000);
    private Optional<LiveSet> liveSet = Optional.empty();
    private long nowNanos;
    private long nextId;
    private boolean timed = true;

    private Scenario(String collector) {
        run = Run.builder("gc.log")
                .format(Names.Format.UNIFIED)
                .collector(collector)
                .maxHeapBytes(1000 * MB);
    }

    public static Scenario of(String collector) {
        return new Scenario(collector).jvm(run -> run.jdkFeature(17));
    }

    public static Scenario ofUnknownJdk(String collector) {
        return new Scenario(collector);
    }

    public static Scenario g1() {
        return of(Names.Collector.G1);
    }

    public static long ms(double millis) {
        return Math.round(millis * 1e6);
    }

    public static Pause.Builder young(double millis) {
        return Pause.builder(Names.Kind.YOUNG_NORMAL, ms(millis)).cause("G1 Evacuation Pause");
    }

    public static Pause.Builder full(double millis, String cause) {
        return Pause.builder(Names.Kind.FULL, ms(millis)).cause(cause);
    }

    public static Occupancy heap(long beforeMb, long afterMb) {
        return Occupancy.of(beforeMb * MB, afterMb * MB, 1000 * MB);
    }

    public Scenario jvm(Consumer<Run.Builder> settings) {
        settings.accept(run);
        return this;
    }

    public Scenario arguments(String line) {
        return jvm(run -> run.arguments(List.of(line.split(" ", -1))));
    }

    public Scenario live(long megabytes, long largerHeapMegabytes) {
        liveSet = Optional.of(LiveSet.measured(megabytes * MB, megabytes * MB, largerHeapMegabytes * MB));
        return this;
    }

    public Scenario goal(double millis) {
        goalNanos = OptionalLong.of(ms(millis));
        return this;
    }

    public Scenario threshold(String key, String value) {
        thresholds.put(key, value);
        return this;
    }

    /** Sets how long the program runs before each of the following pauses. */
    public Scenario every(double millis) {
        restNanos = ms(millis);
        return this;
    }

    public Scenario untimed() {
        timed = false;
        return this;
    }

    public Scenario add(Pause.Builder pause) {
        nowNanos += restNanos;
        if (timed) {
            pause.start(Timestamp.ofUptime(nowNanos));
        }
        Pause built = pause.id(nextId++).build();
        nowNanos += built.durationNanos();
        return add(built);
    }

    public Scenario add(ConcurrentPhase.Builder phase) {
        nowNanos += restNanos;
        return add(phase.id(nextId++).start(Timestamp.ofUptime(nowNanos)).build());
    }

    public Scenario add(Event event) {
        events.add(event);
        return this;
    }

    public Scenario add(int count, Pause.Builder pause) {
        return repeat(count, (scenario, index) -> scenario.add(pause));
    }

    public Scenario repeat(int count, BiConsumer<Scenario, Integer> step) {
        for (int index = 0; index < count; index++) {
            step.accept(this, index);
        }
        return this;
    }

    public Verdict verdict(Rule rule) {
        if (timed) {
            run.first(Timestamp.ofUptime(0)).last(Timestamp.ofUptime(nowNanos));
        }
        Run whole = run.build();
        // As with a log that has no header, the rule starts out knowing nothing of the JVM.
        Rule.Check check = rule.start(new Context(Run.builder(whole.name()).build(), goalNanos, thresholds));
        Summariser summariser = new Summariser(whole, new ExactProvider());
        for (RunListener listener : List.of(check, summariser)) {
            listener.onUpdate(whole);
            events.forEach(listener::onEvent);
            listener.onEnd(whole);
        }
        RunSummary summary = summariser.finish().with(new Sizing(liveSet, Optional.empty(), List.of()));
        Verdict verdict = check.conclude(summary);
        assertThat(check.conclude(summary).findings()).as("asked again").isEqualTo(verdict.findings());
        return new ActionCheck(whole, new HotSpotCatalog().flagsOf(summary).orElseThrow()).applyTo(verdict);
    }

    /** The one finding, which must have this severity. */
    public Finding fires(Rule rule, Severity severity) {
        List<Finding> findings = verdict(rule).findings();
        assertThat(findings).extracting(Finding::rule, Finding::severity).containsExactly(tuple(rule.name(), severity));
        assertThat(findings.get(0).advice()).isNotEmpty();
        return findings.get(0);
    }

    public void isClear(Rule rule) {
        assertThat(verdict(rule).findings()).isEmpty();
        assertThat(verdict(rule).missing()).isEmpty();
    }

    public void needs(Rule rule, LogDetail detail) {
        assertThat(verdict(rule).missing()).contains(detail.missingFrom(run.build()));
    }

    /** The arguments that the one finding's first action with flags adds and, after a slash, removes. */
    public String prescribes(Rule rule) {
        assertThat(verdict(rule).findings()).hasSize(1);
        return verdict(rule).findings().get(0).actions().stream()
                .filter(Action::changesFlags)
                .map(action -> (String.join(" ", action.add())
                                + (action.remove().isEmpty() ? "" : " / " + String.join(" ", action.remove())))
                        .strip())
                .findFirst()
                .orElse("");
    }

    private record Context(Run run, OptionalLong goalNanos, Map<String, String> texts) implements RuleContext {
        @Override
        public double value(Threshold threshold) {
            return threshold.quantity().parse(texts.getOrDefault(threshold.key(), threshold.defaultText()));
        }
    }
}
