package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** A finding in the making. It drops advice that the run's JVM cannot take, and works out which symptoms it explains. */
final class Draft {
    /** A cause of less of the pause time than this does not explain why there is too much. */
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

    Draft(String rule, RuleContext context, RunSummary summary, Severity severity, String message) {
        this.rule = rule;
        this.summary = summary;
        this.severity = severity;
        this.message = message;
        this.goalNanos = Goal.of(context.goalNanos(), summary.run()).nanos();
        this.flags = JvmFlags.of(summary.run());
    }

    /** Takes the GC ids and the time at stake from the events that show the problem. */
    Draft blame(Culprits culprits) {
        longestPauseNanos = culprits.longestPauseNanos();
        return cite(culprits).atStake(culprits.nanos());
    }

    /** Takes the GC ids from the events that show the problem or, if they have none, the time of the worst. */
    Draft cite(Culprits culprits) {
        example = culprits.hasPauses() && culprits.worst().start().isPresent() ? Words.name(culprits.worst()) : "";
        return ids(culprits.ids());
    }

    Draft ids(List<Long> ids) {
        gcIds = ids;
        return this;
    }

    Draft atStake(long nanos) {
        atStakeNanos = OptionalLong.of(nanos);
        return this;
    }

    /** Makes it a note if it costs next to nothing and is in no pause over the goal: a long log has a few of anything. */
    Draft noteIfMinor() {
        if (stakeShare() < MINOR_SHARE && longestPauseNanos <= goalNanos) {
            severity = Severity.NOTE;
        }
        return this;
    }

    Draft evidence(String statement) {
        evidence.add(statement);
        return this;
    }

    /** Narrows an unknown JDK, for the advice that follows, to the releases that can have logged what was found. */
    Draft seenOnlySinceJdk(int feature) {
        flags = flags.since(feature);
        return this;
    }

    /** Adds a sentence of advice, unless it names a flag that the JVM lacks or a switch that is already so set. */
    Draft advise(String sentence) {
        Optional<String> usable = flags.vet(sentence);
        if (usable.isPresent()) {
            advice.add(usable.get());
        }
        return this;
    }

    Draft adviseIf(boolean applies, String sentence) {
        return applies ? advise(sentence) : this;
    }

    Draft explains(String... symptoms) {
        Collections.addAll(explains, symptoms);
        return this;
    }

    private double stakeShare() {
        return Runs.ratio(atStakeNanos.orElse(0), Runs.pausedNanos(summary));
    }

    Verdict verdict() {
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
        if (atStakeNanos.isPresent()) {
            finding.atStakeNanos(atStakeNanos.getAsLong());
        }
        return Verdict.found(finding.build());
    }
}
