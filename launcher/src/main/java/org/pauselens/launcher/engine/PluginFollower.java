package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Rule;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/** Takes up the rules and awaited sinks of plugins that come, change or go during a long reading. */
final class PluginFollower implements AutoCloseable {
    private static final long INTERVAL_NANOS = 250_000_000;

    private final PluginHost host;
    private final Job job;
    private final List<Lease> heldForSinks = new ArrayList<>();
    private @Nullable Lease heldForRules;
    private List<Rule> rules;
    private long lookedAtNanos = System.nanoTime();
    private boolean closed;

    PluginFollower(PluginHost host, Job job, List<Rule> rules) {
        this.host = host;
        this.job = job;
        this.rules = rules;
    }

    synchronized void look() {
        if (closed || System.nanoTime() - lookedAtNanos < INTERVAL_NANOS) {
            return;
        }
        lookedAtNanos = System.nanoTime();
        Lease forSinks = lease();
        if (forSinks == null) {
            return;
        }
        heldForSinks.add(forSinks);
        if (!job.sinks().takeUp(forSinks.providers(PhaseTimeSink.class))) {
            heldForSinks.remove(heldForSinks.size() - 1).close();
        }
        if (job.request().withRules()) {
            lookForRules();
        }
    }

    /** Nothing once the host is closed: the reading then keeps the providers that it has. */
    private @Nullable Lease lease() {
        try {
            return host.lease();
        } catch (IllegalStateException e) {
            return null;
        }
    }

    private void lookForRules() {
        Lease spent = lease();
        if (spent == null) {
            return;
        }
        try {
            List<Rule> offered = spent.providers(Rule.class);
            if (!offered.equals(rules)) {
                rules = offered;
                job.follow(new Rulebook(offered, job.request(), job.providers()));
                Lease previous = heldForRules;
                heldForRules = spent;
                spent = previous;
            }
        } catch (OptionException e) {
            job.request().messages().accept("the rules stay as they were: " + e.getMessage());
        } finally {
            if (spent != null) {
                spent.close();
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        heldForSinks.forEach(Lease::close);
        if (heldForRules != null) {
            heldForRules.close();
        }
    }
}
