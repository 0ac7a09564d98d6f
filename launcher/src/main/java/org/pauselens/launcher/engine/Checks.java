package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.Summary;

/** The rules at work on one run. Not thread-safe. */
final class Checks extends Fanout<Rule, Rule.Check> {
    /** Sorting the checks into an audience takes reflection, which a short run never earns back. */
    private static final int EVENTS_BEFORE_SORTING = 1_000;

    private final Providers providers;
    private final List<Failure> failures = new ArrayList<>();
    private Rulebook book;
    private @Nullable Audience audience;
    private int eventsUnsorted;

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
        unsort();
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
        unsort();
    }

    @Override
    public void onEvent(Event event) {
        if (audience != null && event instanceof Pause pause) {
            audience.tell(pause);
        } else if (audience != null && event instanceof Safepoint safepoint) {
            audience.tell(safepoint);
        } else {
            super.onEvent(event);
            if (audience == null && ++eventsUnsorted == EVENTS_BEFORE_SORTING) {
                sort();
            }
        }
    }

    private void sort() {
        List<RunListener> checks = new ArrayList<>();
        for (Outlet<Rule, Rule.Check> outlet : outlets()) {
            checks.add(outlet.listener());
        }
        audience = new Audience(checks, this::drop);
    }

    private void unsort() {
        audience = null;
        eventsUnsorted = 0;
    }

    private void drop(RunListener check, Throwable thrown) {
        for (int i = 0; i < outlets().size(); i++) {
            if (outlets().get(i).listener() == check) {
                dropped(outlets().remove(i).provider(), thrown);
                return;
            }
        }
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
