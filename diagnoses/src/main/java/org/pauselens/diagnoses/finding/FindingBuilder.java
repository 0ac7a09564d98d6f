package org.pauselens.diagnoses.finding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.flags.JvmFlags;

/** Builds a finding. It drops advice that the run's JVM cannot follow, and works out which symptoms it explains. */
public final class FindingBuilder {
    /** A finding explains {@code gc-overhead} only if it accounts for this share of all pause time. */
    private static final double EXPLAINING_SHARE = 0.1;

    private static final double MINOR_SHARE = 0.01;

    private final String rule;
    private final RunSummary summary;
    private final String message;
    private final long goalNanos;
    private final List<String> evidence = new ArrayList<>();
    private final List<String> advice = new ArrayList<>();
    private final Set<String> explains = new LinkedHashSet<>();
    private JvmFlags flags;
    private Severity severity;
    private List<Long> gcIds = List.of();
    private OptionalLong atStakeNanos = OptionalLong.empty();
    private long longestPauseNanos;
    private String example = "";

    public FindingBuilder(String rule, RuleContext context, RunSummary summary, Severity severity, String message) {
        this.rule = rule;
        this.summary = summary;
        this.severity = severity;
        this.message = message;
        this.goalNanos = PauseGoal.of(context.goalNanos(), summary.run()).nanos();
        this.flags = JvmFlags.of(summary.run());
    }

    /** Takes the GC ids and the time at stake from the events that show the problem. */
    public FindingBuilder blame(CostTally tally) {
        longestPauseNanos = tally.longestPauseNanos();
        return cite(tally).atStake(tally.nanos());
    }

    /** Takes the GC ids from the events that show the problem. Without ids, the worst is named by its time. */
    public FindingBuilder cite(CostTally tally) {
        example = tally.hasPauses() && tally.worst().start().isPresent() ? FindingText.name(tally.worst()) : "";
        return ids(tally.ids());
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

    /** Says that the finding proves at least this JDK, so later advice may name its flags if the input names none. */
    public FindingBuilder seenOnlySinceJdk(int feature) {
        flags = flags.since(feature);
        return this;
    }

    /** Adds a sentence of advice, unless it names a flag that the JVM lacks or a switch that is already so set. */
    public FindingBuilder advise(String sentence) {
        flags.vet(sentence).ifPresent(advice::add);
        return this;
    }

    public FindingBuilder adviseIf(boolean applies, String sentence) {
        return applies ? advise(sentence) : this;
    }

    public FindingBuilder explains(String... symptoms) {
        Collections.addAll(explains, symptoms);
        return this;
    }

    private double stakeShare() {
        return Ratio.of(atStakeNanos.orElse(0), RunLookup.pausedNanos(summary));
    }

    public Verdict verdict() {
        Set<String> symptoms = new LinkedHashSet<>(explains);
        if (longestPauseNanos > 0 && stakeShare() >= EXPLAINING_SHARE) {
            symptoms.add(RuleNames.GC_OVERHEAD);
        }
        if (longestPauseNanos > goalNanos) {
            symptoms.add(RuleNames.PAUSE_GOAL);
        }
        symptoms.remove(rule);
        List<String> statements = new ArrayList<>(evidence);
        if (gcIds.isEmpty() && !(message + evidence).contains(example)) {
            statements.add("See " + example + ".");
        }
        Finding.Builder finding = Finding.builder(rule, severity, message)
                .evidence(statements)
                .gcIds(gcIds)
                .advice(advice)
                // A cause ranks before its symptoms, and a mere note must not displace a warning.
                .explains(severity == Severity.NOTE ? Set.of() : symptoms);
        atStakeNanos.ifPresent(finding::atStakeNanos);
        return Verdict.found(finding.build());
    }
}
