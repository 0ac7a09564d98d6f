package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.Summary;

/** The rules at work on one run. Not thread-safe. */
final class Checks extends Fanout<Rule, Rule.Check> {
    private final Providers providers;
    private final List<Failure> failures = new ArrayList<>();
    private Rulebook book;

    Checks(Rulebook book, Providers providers, Run run) {
        this.book = book;
        this.providers = providers;
        start(book.rules(), run);
    }

    /** Changes to another set of rules. Those that are in both keep their state. */
    void follow(Rulebook next, Run run) {
        List<Rule> added = new ArrayList<>(next.rules());
        added.removeAll(book.rules());
        outlets().removeIf(outlet -> !next.rules().contains(outlet.provider()));
        book = next;
        start(added, run);
    }

    private void start(List<Rule> rules, Run run) {
        for (Rule rule : rules) {
            try {
                Rule.Check check = Objects.requireNonNull(rule.start(book.context(rule, run)), "start returned null");
                outlets().add(new Outlet<>(rule, check));
            } catch (Throwable e) {
                dropped(rule, e);
            }
        }
    }

    @Override
    void dropped(Rule rule, Throwable thrown) {
        failures.add(providers.failed(rule, thrown));
    }

    void add(Failure failure) {
        failures.add(failure);
    }

    Map<String, Verdict> conclude(Summary summary) {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        each(outlet -> verdicts.put(
                outlet.provider().name(),
                Objects.requireNonNull(outlet.listener().conclude(summary), "conclude returned null")));
        return verdicts;
    }

    Summary apply(Map<String, Verdict> verdicts, Summary summary) {
        return summary.diagnosed(verdicts, book.goalNanos(), book.thresholds(), failures);
    }
}
