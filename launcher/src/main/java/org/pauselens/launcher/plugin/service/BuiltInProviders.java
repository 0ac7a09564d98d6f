package org.pauselens.launcher.plugin.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.ThrownFailure;
import org.pauselens.summary.FailureText;

/**
 * The providers that are on the host's own module path or class path, among them plugins that were linked into an image.
 * Each service's are made when first asked for, as most commands need few of them.
 */
public final class BuiltInProviders {
    private final BuiltInActivators activators;
    private final ActivatorContexts settings;
    private final Map<Class<?>, List<NamedProvider>> byService = new HashMap<>();
    private final List<Failure> failures = new CopyOnWriteArrayList<>();

    public BuiltInProviders(BuiltInActivators activators, ActivatorContexts settings) {
        this.settings = settings;
        this.activators = activators;
    }

    public List<NamedProvider> provided(Class<? extends Provider> service) {
        activators.start();
        synchronized (this) {
            List<NamedProvider> found = byService.get(service);
            if (found == null) {
                found = find(service);
                byService.put(service, found);
            }
            return found;
        }
    }

    public <T> List<T> describe(BiFunction<NamedProvider, @Nullable String, T> describer) {
        List<T> infos = new ArrayList<>();
        for (Class<? extends Provider> service : ServiceType.ALL) {
            for (NamedProvider named : provided(service)) {
                try {
                    infos.add(describer.apply(named, versionOf(named.provider().getClass())));
                } catch (RuntimeException | LinkageError e) {
                    failures.add(failure(named.provider(), "cannot describe itself: ", e));
                }
            }
        }
        return List.copyOf(infos);
    }

    public List<Failure> failures() {
        List<Failure> all = new ArrayList<>(activators.failures());
        all.addAll(failures);
        return all;
    }

    private List<NamedProvider> find(Class<? extends Provider> service) {
        List<NamedProvider> found = new ArrayList<>();
        for (Provider provider : instances(service, failures)) {
            try {
                if (!activators.holdsBack(provider)) {
                    add(settings.configure(NamedProvider.of(service, provider, null)), found);
                }
            } catch (RuntimeException | LinkageError e) {
                failures.add(failure(provider, "", e));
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

    static <S> List<S> instances(Class<S> service, List<Failure> failures) {
        ModuleLayer layer = BuiltInProviders.class.getModule().getLayer();
        ServiceLoader<S> loader = layer != null
                ? ServiceLoader.load(layer, service)
                : ServiceLoader.load(service, BuiltInProviders.class.getClassLoader());
        List<Error> errors = new ArrayList<>();
        List<S> found = ServiceType.instantiate(loader, null, Integer.MAX_VALUE, errors);
        for (Error error : errors) {
            String origin = layer != null ? "module path" : "class path";
            failures.add(new ThrownFailure(
                    service.getSimpleName(), origin, FailureExplainer.ofCreation(error, List.of()), error));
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

    static Failure failure(Object culprit, String prefix, Throwable thrown) {
        Class<?> type = culprit.getClass();
        return new ThrownFailure(
                type.getName(), NamedProvider.originOf(type), prefix + FailureExplainer.of(thrown, culprit), thrown);
    }
}
