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
    /** Sorting the checks takes reflection, which a short run never earns back. */
    private static final int EVENTS_BEFORE_SORTING = 1_000;

    private final Providers providers;
    private final List<Failure> failures = new ArrayList<>();
    private Rulebook book;
    private int events;
    private @Nullable Audience ofPauses;
    private @Nullable Audience ofSafepoints;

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
        if (ofPauses != null && event instanceof Pause pause) {
            tell(ofPauses, pause);
        } else if (ofSafepoints != null && event instanceof Safepoint safepoint) {
            tell(ofSafepoints, safepoint);
        } else {
            super.onEvent(event);
            if (ofPauses == null && ++events == EVENTS_BEFORE_SORTING) {
                List<Rule.Check> checks = new ArrayList<>();
                for (Outlet<Rule, Rule.Check> outlet : outlets()) {
                    checks.add(outlet.listener());
                }
                ofPauses = new Audience(checks, "onPause", Pause.class);
                ofSafepoints = new Audience(checks, "onSafepoint", Safepoint.class);
            }
        }
    }

    private void tell(Audience audience, Pause pause) {
        for (RunListener check : audience.toKind) {
            try {
                check.onPause(pause);
            } catch (Throwable e) {
                drop(check, e);
            }
        }
        forward(audience, pause);
    }

    private void tell(Audience audience, Safepoint safepoint) {
        for (RunListener check : audience.toKind) {
            try {
                check.onSafepoint(safepoint);
            } catch (Throwable e) {
                drop(check, e);
            }
        }
        forward(audience, safepoint);
    }

    private void forward(Audience audience, Event event) {
        for (RunListener check : audience.toAll) {
            try {
                check.onEvent(event);
            } catch (Throwable e) {
                drop(check, e);
            }
        }
    }

    private void drop(RunListener check, Throwable thrown) {
        for (int i = 0; i < outlets().size(); i++) {
            if (outlets().get(i).listener() == check) {
                dropped(outlets().remove(i).provider(), thrown);
                return;
            }
        }
    }

    private void unsort() {
        events = 0;
        ofPauses = null;
        ofSafepoints = null;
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
