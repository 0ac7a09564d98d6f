package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/**
 * The providers that are on the host's own module path or class path, among them plugins that were linked into an image.
 * Each service's are made when first asked for, as most commands need few of them.
 */
final class BuiltIns {
    private final Map<Class<?>, List<Offer>> offers = new HashMap<>();
    private final List<Failure> failures = new ArrayList<>();
    private final List<PluginActivator> started = new ArrayList<>();
    private final Set<String> originsNotStarted = new HashSet<>();
    private boolean activated;

    synchronized List<Offer> offers(Class<? extends Provider> service) {
        List<Offer> found = offers.get(service);
        if (found == null) {
            activate();
            found = find(service);
            offers.put(service, found);
        }
        return found;
    }

    synchronized List<ProviderInfo> infos() {
        List<ProviderInfo> infos = new ArrayList<>();
        for (Class<? extends Provider> service : Services.ALL) {
            for (Offer offer : offers(service)) {
                try {
                    infos.add(new ProviderInfo(offer, versionOf(offer.provider().getClass())));
                } catch (RuntimeException | LinkageError e) {
                    failures.add(failure(offer.provider(), "description() threw " + Explanations.of(e)));
                }
            }
        }
        return List.copyOf(infos);
    }

    synchronized List<Failure> failures() {
        return List.copyOf(failures);
    }

    /** Stops the activators, and returns the failures of that. */
    synchronized List<Failure> stop() {
        List<Failure> thrown = new ArrayList<>();
        while (!started.isEmpty()) {
            PluginActivator activator = started.remove(started.size() - 1);
            try {
                activator.stop();
            } catch (Exception | LinkageError e) {
                thrown.add(failure(activator, "stop() threw " + Explanations.of(e)));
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
                failures.add(failure(activator, "start() threw " + Explanations.of(e)));
                originsNotStarted.add(Offer.originOf(activator.getClass()));
            }
        }
    }

    private List<Offer> find(Class<? extends Provider> service) {
        List<Offer> found = new ArrayList<>();
        for (Provider provider : instances(service)) {
            try {
                if (originsNotStarted.isEmpty() || !originsNotStarted.contains(Offer.originOf(provider.getClass()))) {
                    add(Offer.of(service, provider, null), found);
                }
            } catch (RuntimeException | LinkageError e) {
                failures.add(failure(provider, Explanations.of(e)));
            }
        }
        Collections.sort(found);
        return List.copyOf(found);
    }

    private void add(Offer offer, List<Offer> found) {
        Offer rival = offer.rivalIn(found);
        if (rival == null) {
            found.add(offer);
            return;
        }
        boolean offerStays = rank(offer).compareTo(rank(rival)) < 0;
        Offer kept = offerStays ? offer : rival;
        Offer dropped = offerStays ? rival : offer;
        found.removeIf(other -> other.name().equals(kept.name()));
        found.add(kept);
        failures.add(new FailureText(dropped.name(), dropped.origin(), dropped.clashWith(kept)));
    }

    /** Of two with one name, ours stays, or else the first by class name, whichever was found first. */
    private static String rank(Offer offer) {
        String className = offer.provider().getClass().getName();
        return (className.startsWith("org.pauselens.") ? "0" : "1") + className;
    }

    private <S> List<S> instances(Class<S> service) {
        ModuleLayer layer = BuiltIns.class.getModule().getLayer();
        ServiceLoader<S> loader = layer != null
                ? ServiceLoader.load(layer, service)
                : ServiceLoader.load(service, BuiltIns.class.getClassLoader());
        List<String> problems = new ArrayList<>();
        List<S> found = Services.instantiate(loader, Integer.MAX_VALUE, problems);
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
        return new FailureText(culprit.getClass().getName(), Offer.originOf(culprit.getClass()), message);
    }
}
