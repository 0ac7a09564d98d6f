package org.pauselens.diagnoses.finding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;

/** Builds a finding. It works out which symptoms the finding explains, and makes a note of one that ends with start-up. */
public final class FindingBuilder {
    /** A finding explains {@code gc-overhead} only if it accounts for this share of all pause time. */
    private static final double EXPLAINING_SHARE = 0.1;

    private static final double MINOR_SHARE = 0.01;

    /** Start-up lasts at most this long and a twentieth of the run, and only a longer run has one. */
    private static final long START_UP_NANOS = 300_000_000_000L;

    /** A longer pause is a fault even at start-up. */
    private static final long START_UP_PAUSE_NANOS = 5_000_000_000L;

    private final String rule;
    private final RunSummary summary;
    private final String message;
    private final long goalNanos;
    private final List<String> evidence = new ArrayList<>();
    private final List<Action> actions = new ArrayList<>();
    private final Set<String> flags = new LinkedHashSet<>();
    private final Set<String> explains = new LinkedHashSet<>();
    private Severity severity;
    private List<Long> gcIds = List.of();
    private OptionalLong atStakeNanos = OptionalLong.empty();
    private OptionalLong lastUptimeNanos = OptionalLong.empty();
    private long longestPauseNanos;
    private long worstCostNanos;

    private String example = "";

    public FindingBuilder(String rule, RuleContext context, RunSummary summary, Severity severity, String message) {
        this.rule = rule;
        this.summary = summary;
        this.severity = severity;
        this.message = message;
        this.goalNanos = PauseGoal.of(context.goalNanos(), summary.run()).nanos();
    }

    /** Takes the GC ids and the time at stake from all the events that show the problem. */
    public FindingBuilder blame(CostTally tally) {
        longestPauseNanos = tally.longestPauseNanos();
        worstCostNanos = tally.worstNanos();

        return cite(tally).until(tally).atStake(tally.nanos());
    }

    /** Takes the GC ids from some events that show the problem. Without ids, the worst is named by its time. */
    public FindingBuilder cite(CostTally tally) {
        example = tally.hasPauses() && tally.worst().start().isPresent() ? FindingText.name(tally.worst()) : "";
        return ids(tally.ids());
    }

    /** Says that the problem did not show after the last of these events. */
    public FindingBuilder until(CostTally tally) {
        lastUptimeNanos =
                tally.longestPauseNanos() > START_UP_PAUSE_NANOS ? OptionalLong.empty() : tally.lastUptimeNanos();
        return this;
    }

    public FindingBuilder ids(List<Long> ids) {
        gcIds = ids;
        return this;
    }

    public FindingBuilder id(OptionalLong id) {
        return ids(id.isPresent() ? List.of(id.getAsLong()) : List.of());
    }

    public FindingBuilder atStake(long nanos) {
        atStakeNanos = OptionalLong.of(nanos);
        return this;
    }

    /** Lowers it to a note if it costs under 1% of the pause time and none of its pauses is over the goal. */
    public FindingBuilder noteIfMinor() {
        if (stakeShare() < MINOR_SHARE && longestPauseNanos <= goalNanos) {
            severity = Severity.NOTE;
        }
        return this;
    }

    public FindingBuilder evidence(String statement) {
        evidence.add(statement);
        return this;
    }

    public FindingBuilder advise(String sentence) {
        return advise(Action.of(sentence));
    }

    /** Adds an action. The host drops it if the JVM cannot follow it or does so already, and the next one moves up. */
    public FindingBuilder advise(Action action) {
        if (summary.run().isHotSpot()) {
            actions.add(action);
        }
        return this;
    }

    /** Adds advice that is not written for HotSpot. All other advice is left out for any other VM. */
    public FindingBuilder adviseOnAnyVm(String sentence) {
        actions.add(Action.of(sentence));
        return this;
    }

    public FindingBuilder advise(Optional<Action> action) {
        action.ifPresent(this::advise);
        return this;
    }

    public FindingBuilder adviseIf(boolean applies, String sentence) {
        return applies ? advise(sentence) : this;
    }

    public FindingBuilder adviseUnless(boolean isPointless, Action action) {
        return isPointless ? this : advise(action);
    }

    /** Adds an action that takes back a choice of the user's, and blames the flags that it removes. */
    public FindingBuilder undo(Optional<Action> action) {
        for (String argument : action.map(Action::remove).orElse(List.of())) {
            flags.addAll(new TreeSet<>(JvmArguments.flagsSetBy(argument).keySet()).descendingSet());
        }
        return advise(action);
    }

    public FindingBuilder blameFlags(String... names) {
        Collections.addAll(flags, names);
        return this;
    }

    public FindingBuilder explains(String... symptoms) {
        Collections.addAll(explains, symptoms);
        return this;
    }

    /** Explains a symptom only if this finding accounts for at least half of its events. */
    public FindingBuilder explainsIfMostOf(String symptom, long events, long own) {
        return 2 * own >= events ? explains(symptom) : this;
    }

    private double stakeShare() {
        return Ratio.of(atStakeNanos.orElse(0), RunLookup.pausedNanos(summary));
    }

    private boolean endsWithStartUp() {
        long elapsedNanos = summary.elapsedNanos().orElse(0);
        return elapsedNanos > START_UP_NANOS
                && lastUptimeNanos.orElse(Long.MAX_VALUE) <= Math.min(START_UP_NANOS, elapsedNanos / 20);
    }

    /** A cause accounts for long pauses if it has one of the longest, and was a good part of it. */
    private Set<String> symptoms() {
        Set<String> symptoms = new LinkedHashSet<>(explains);
        boolean hasLongPauses = longestPauseNanos > goalNanos && 3 * worstCostNanos >= RunLookup.longestNanos(summary);
        if (hasLongPauses) {
            symptoms.add(RuleNames.PAUSE_GOAL);
        }

        // With little overhead in the whole run, that rule can only be speaking of the stretch around a long pause.
        if ((longestPauseNanos > 0 && stakeShare() >= EXPLAINING_SHARE)
                || (hasLongPauses && summary.pausedShare().orElse(1) < 0.05)) {
            symptoms.add(RuleNames.GC_OVERHEAD);
        }
        symptoms.remove(rule);
        return symptoms;
    }

    public Finding build() {
        List<String> statements = new ArrayList<>(evidence);
        if (gcIds.isEmpty() && !(message + evidence).contains(example)) {
            statements.add("See " + example + ".");
        }
        boolean isStartUp = severity != Severity.NOTE && endsWithStartUp();
        String ending = isStartUp
                ? " That was all at start-up, in the first " + Amounts.duration(lastUptimeNanos.getAsLong()) + "."
                : "";
        Severity graded = isStartUp ? Severity.NOTE : severity;
        Finding.Builder finding = Finding.builder(rule, graded, message + ending)
                .evidence(statements)
                .gcIds(gcIds)
                .actions(actions)
                .flags(List.copyOf(flags))
                // A cause ranks before its symptoms, and a mere note must not displace a warning.
                .explains(graded == Severity.NOTE ? Set.of() : symptoms());
        atStakeNanos.ifPresent(finding::atStakeNanos);
        return finding.build();
    }

    public Verdict verdict() {
        return Verdict.found(build());
    }
}
