package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.PluginHost;
import org.pauselens.launcher.plugin.PluginListener;

/** Holds a reading's rules. If the request says so, it takes up the rules and awaited sinks of plugins that come, change or go. */
public final class PluginFollower implements AutoCloseable, PluginListener {
    private static final long INTERVAL_NANOS = 250_000_000;

    private final PluginHost host;
    private final Request request;
    private final LeasedProviders providers;
    private final SinkSessions sinks;
    private final List<Lease> held = new ArrayList<>();
    private final List<Lease> neededBySinks = new ArrayList<>();
    private @Nullable Lease neededByRules;
    private List<Rule> rules;
    private List<Section> offeredSections;
    private volatile Rulebook rulebook;
    private long lookedAtNanos = System.nanoTime();
    private boolean closed;

    public PluginFollower(PluginHost host, Request request, LeasedProviders providers, SinkSessions sinks) {
        this.host = host;
        this.request = request;
        this.providers = providers;
        this.sinks = sinks;
        rules = request.withRules() ? providers.all(Rule.class) : List.of();
        offeredSections = request.withRules() ? providers.all(Section.class) : List.of();
        rulebook = new Rulebook(rules, offeredSections, request, providers);
        rulebook.rejectUnknown(request, providers);
    }

    /** From now on, a plugin that fails is among the reading's failures, even if it is mended or removed later. */
    public void start() {
        if (request.followPlugins()) {
            host.addListener(this);
            host.plugins().forEach(this::recordFailures);
        }
    }

    @Override
    public void onState(Plugin plugin, Plugin.State state, String reason) {
        recordFailures(plugin);
    }

    private void recordFailures(Plugin plugin) {
        plugin.failures().forEach(providers.calls()::record);
    }

    Rulebook rulebook() {
        return rulebook;
    }

    /** New rules go to {@code onChange} before the plugins of the old ones may stop. */
    void look(Consumer<Rulebook> onChange) {
        if (request.followPlugins()) {
            lookIfDue(onChange);
        }
    }

    private synchronized void lookIfDue(Consumer<Rulebook> onChange) {
        if (closed || System.nanoTime() - lookedAtNanos < INTERVAL_NANOS) {
            return;
        }
        lookedAtNanos = System.nanoTime();
        Lease lease;
        try {
            lease = host.lease();
        } catch (IllegalStateException e) {
            return; // The host is closed, so the reading keeps the providers that it has.
        }
        held.add(lease);
        if (sinks.takeUp(lease.providers(PhaseTimeSink.class))) {
            neededBySinks.add(lease);
        }
        List<Rule> offered = lease.providers(Rule.class);
        List<Section> sections = lease.providers(Section.class);
        if (request.withRules() && !(offered.equals(rules) && sections.equals(offeredSections))) {
            rules = offered;
            offeredSections = sections;
            try {
                rulebook = new Rulebook(offered, sections, request, providers);
                onChange.accept(rulebook);
                neededByRules = lease;
            } catch (OptionException e) {
                request.messages().accept("the rules stay as they were: " + e.getMessage());
            }
        }
        List<Lease> spent = held.stream()
                .filter(old -> old != neededByRules && !neededBySinks.contains(old))
                .toList();
        held.removeAll(spent);
        spent.forEach(Lease::close);
    }

    @Override
    public synchronized void close() {
        closed = true;
        host.removeListener(this);
        held.forEach(Lease::close);
    }
}
