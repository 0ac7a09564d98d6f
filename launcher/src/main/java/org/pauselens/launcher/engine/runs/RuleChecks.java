package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.providers.ProviderFanout;
import org.pauselens.summary.ActionCheck;
import org.pauselens.summary.Diagnosis;
import org.pauselens.summary.Summary;

/** The rules, sections and prescribers at work on one run. Not thread-safe. */
final class RuleChecks {
    private final List<Failure> failures = new ArrayList<>();
    private final ProviderFanout<Rule.Check> checks;
    private final ProviderFanout<Section.Tally> tallies;
    private final SizingStudies studies;
    private final ProviderCalls calls;
    private Rulebook book;

    RuleChecks(Rulebook book, ProviderCalls calls, Run run) {
        this.book = book;
        this.calls = calls.notifying(failures::add);
        checks = new ProviderFanout<>(this.calls);
        tallies = new ProviderFanout<>(this.calls);
        studies = new SizingStudies(book, this.calls, run);
        book.rules().forEach(rule -> start(rule, run));
        book.sections().forEach(section -> start(section, run));
    }

    /** Changes to other rules and sections. Those that stay keep their state. */
    void follow(Rulebook next, Run run) {
        Rulebook before = book;
        book = next;
        checks.retainOnly(next.rules());
        tallies.retainOnly(next.sections());
        next.rules().stream().filter(rule -> !before.rules().contains(rule)).forEach(rule -> start(rule, run));
        next.sections().stream()
                .filter(section -> !before.sections().contains(section))
                .forEach(section -> start(section, run));
    }

    private void start(Section section, Run run) {
        tallies.add(section, () -> section.start(run), () -> {});
    }

    private void start(Rule rule, Run run) {
        if (!calls.ask(rule, () -> rule.skips(run)).orElse(true)) {
            checks.add(rule, () -> rule.start(book.context(rule, run)), () -> {});
        }
    }

    void tell(Consumer<RunListener> call) {
        checks.tell(call);
        tallies.tell(call);
        studies.tell(call);
    }

    void addFailures(List<Failure> more) {
        failures.addAll(more);
    }

    /** Has the rules and sections conclude from the first of a run's summaries, and adds what they say to each. */
    Map<SequenceProvider, RunSummary> conclude(Map<SequenceProvider, Summary> summaries) {
        Summary bare = summaries.values().iterator().next();
        Summary first = bare.with(studies.beforeRules(bare));
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        checks.forEach((rule, check) ->
                verdicts.put(rule.name(), Objects.requireNonNull(check.conclude(first), "conclude returned null")));
        Map<String, SectionContent> contents = new HashMap<>();
        tallies.forEach((section, tally) -> Objects.requireNonNull(tally.conclude(first), "conclude returned null")
                .ifPresent(content -> contents.put(section.name(), content)));
        review(verdicts, first.diagnosed(Map.of(), book.goalNanos(), book.thresholds(), List.of()));
        Summary diagnosed = first.with(first.diagnosis().showing(contents))
                .diagnosed(withCheckedActions(verdicts, first), book.goalNanos(), book.thresholds(), failures);
        Diagnosis diagnosis =
                diagnosed.diagnosis().sized(studies.afterRules(diagnosed)).failing(failures);
        Map<SequenceProvider, RunSummary> judged = new HashMap<>();
        summaries.forEach((sequence, summary) -> judged.put(sequence, summary.with(diagnosis)));
        return judged;
    }

    /** A section that fails halfway changes no verdict. */
    private void review(Map<String, Verdict> verdicts, Summary summary) {
        tallies.forEach((section, tally) -> {
            Map<String, Verdict> reviewed = new LinkedHashMap<>(verdicts);
            reviewed.replaceAll((rule, verdict) ->
                    Objects.requireNonNull(tally.review(rule, verdict, summary), "review returned null"));
            verdicts.putAll(reviewed);
        });
    }

    private Map<String, Verdict> withCheckedActions(Map<String, Verdict> verdicts, Summary summary) {
        for (FlagCatalog catalog : book.catalogs()) {
            Map<String, Verdict> checked = new LinkedHashMap<>();
            boolean worked = calls.tell(
                    catalog,
                    () -> catalog.flagsOf(summary).ifPresent(flags -> {
                        ActionCheck check = new ActionCheck(summary.run(), flags);
                        verdicts.forEach((rule, verdict) -> checked.put(rule, check.applyTo(verdict)));
                    }));
            if (worked && !checked.isEmpty()) {
                return checked;
            }
        }
        return verdicts;
    }
}
