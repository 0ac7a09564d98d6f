package org.pauselens.launcher.plugin.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.summary.FailureText;

/**
 * The providers that are on the host's own module path or class path, among them plugins that were linked into an image.
 * Each service's are made when first asked for, as most commands need few of them.
 */
public final class BuiltInProviders {
    private final Map<Class<?>, List<NamedProvider>> provided = new HashMap<>();
    private final List<Failure> failures = new ArrayList<>();
    private final List<PluginActivator> started = new ArrayList<>();
    private final Set<String> originsNotStarted = new HashSet<>();
    private boolean activated;

    public synchronized List<NamedProvider> provided(Class<? extends Provider> service) {
        List<NamedProvider> found = provided.get(service);
        if (found == null) {
            activate();
            found = find(service);
            provided.put(service, found);
        }
        return found;
    }

    public synchronized <T> List<T> describe(BiFunction<NamedProvider, @Nullable String, T> describer) {
        List<T> infos = new ArrayList<>();
        for (Class<? extends Provider> service : ServiceType.ALL) {
            for (NamedProvider named : provided(service)) {
                try {
                    infos.add(describer.apply(named, versionOf(named.provider().getClass())));
                } catch (RuntimeException | LinkageError e) {
                    failures.add(failure(named.provider(), "description() threw " + FailureExplainer.of(e)));
                }
            }
        }
        return List.copyOf(infos);
    }

    public synchronized List<Failure> failures() {
        return List.copyOf(failures);
    }

    /** Stops the activators, and returns the failures of that. */
    public synchronized List<Failure> stop() {
        List<Failure> thrown = new ArrayList<>();
        while (!started.isEmpty()) {
            PluginActivator activator = started.remove(started.size() - 1);
            try {
                activator.stop();
            } catch (Exception | LinkageError e) {
                thrown.add(failure(activator, "stop() threw " + FailureExplainer.of(e)));
            }
        }
        return thrown;
    }

    private void activate() {
        if (activated) {
            return;
        }
        activated = true;
        for (PluginActivator activator : instances(PluginActivator.class)) {
            try {
                activator.start();
                started.add(activator);
            } catch (Exception | LinkageError e) {
                failures.add(failure(activator, "start() threw " + FailureExplainer.of(e)));
                originsNotStarted.add(NamedProvider.originOf(activator.getClass()));
            }
        }
    }

    private List<NamedProvider> find(Class<? extends Provider> service) {
        List<NamedProvider> found = new ArrayList<>();
        for (Provider provider : instances(service)) {
            try {
                if (originsNotStarted.isEmpty()
                        || !originsNotStarted.contains(NamedProvider.originOf(provider.getClass()))) {
                    add(NamedProvider.of(service, provider, null), found);
                }
            } catch (RuntimeException | LinkageError e) {
                failures.add(failure(provider, FailureExplainer.of(e)));
            }
        }
        Collections.sort(found);
        return List.copyOf(found);
    }

    private void add(NamedProvider named, List<NamedProvider> found) {
        NamedProvider rival = named.rivalIn(found);
        if (rival == null) {
            found.add(named);
            return;
        }
        boolean newStays = rank(named).compareTo(rank(rival)) < 0;
        NamedProvider kept = newStays ? named : rival;
        NamedProvider dropped = newStays ? rival : named;
        found.removeIf(other -> other.name().equals(kept.name()));
        found.add(kept);
        failures.add(new FailureText(dropped.name(), dropped.origin(), dropped.clashWith(kept)));
    }

    /** Of two with one name, ours stays, or else the first by class name, whichever was found first. */
    private static String rank(NamedProvider named) {
        String className = named.provider().getClass().getName();
        return (className.startsWith("org.pauselens.") ? "0" : "1") + className;
    }

    private <S> List<S> instances(Class<S> service) {
        ModuleLayer layer = BuiltInProviders.class.getModule().getLayer();
        ServiceLoader<S> loader = layer != null
                ? ServiceLoader.load(layer, service)
                : ServiceLoader.load(service, BuiltInProviders.class.getClassLoader());
        List<String> problems = new ArrayList<>();
        List<S> found = ServiceType.instantiate(loader, Integer.MAX_VALUE, problems);
        for (String problem : problems) {
            failures.add(
                    new FailureText(service.getSimpleName(), layer != null ? "module path" : "class path", problem));
        }
        return found;
    }

    private static @Nullable String versionOf(Class<?> type) {
        if (type.getModule().isNamed()) {
            return type.getModule().getDescriptor().rawVersion().orElse(null);
        }
        return type.getName().startsWith("org.pauselens.")
                ? HostVersion.get()
                : type.getPackage().getImplementationVersion();
    }

    private static Failure failure(Object culprit, String message) {
        return new FailureText(culprit.getClass().getName(), NamedProvider.originOf(culprit.getClass()), message);
    }
}
