package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/** A plugin from its start to its stop: one loader, its activators and its providers. */
final class Activation {
    private final Plugin plugin;
    private final Revision revision;
    private final ClassLoader loader;
    private final List<PluginActivator> started = new CopyOnWriteArrayList<>();
    private final List<Offer> offers = new ArrayList<>();
    private final List<ProviderInfo> infos = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();

    /** The plugin while this is its current activation, and each lease. */
    private final AtomicInteger holders = new AtomicInteger(1);

    Activation(Plugin plugin, Resolution resolution) throws PluginException {
        this.plugin = plugin;
        this.revision = resolution.revision();
        this.loader = resolution.newLoader("plugin " + plugin.name());
        revision.retain();
    }

    /**
     * Starts the activators, then makes the providers. One that fails, or whose name is taken, is left out.
     *
     * @throws PluginException if an activator fails or no provider is left; the caller must still {@link #end} it
     */
    void start(Registry registry) throws PluginException {
        String problem = PluginThread.run(loader, this::create);
        if (problem != null) {
            throw new PluginException(revision.origin().toString(), "its start " + problem);
        }
        for (int i = 0; i < offers.size(); i++) {
            Offer offer = offers.get(i);
            Offer rival = offer.rivalIn(offers.subList(0, i));
            rival = rival != null ? rival : registry.rivalOf(offer, plugin);
            if (rival != null) {
                failures.add(new FailureText(offer.name(), offer.origin(), offer.clashWith(rival)));
                offers.remove(i);
                infos.remove(i--);
            }
        }
        if (offers.isEmpty()) {
            requireWhole();
        }
    }

    void requireWhole() throws PluginException {
        if (!failures.isEmpty()) {
            throw new PluginException(failures.get(0).origin(), failureText());
        }
    }

    String failureText() {
        StringJoiner text = new StringJoiner("; ");
        for (Failure failure : failures) {
            text.add(failure.message());
        }
        return text.toString();
    }

    List<Offer> offers() {
        return offers;
    }

    List<ProviderInfo> infos() {
        return infos;
    }

    List<Failure> failures() {
        return failures;
    }

    void retain() {
        holders.incrementAndGet();
    }

    void release() {
        if (holders.decrementAndGet() == 0) {
            plugin.unused(this);
        }
    }

    /** Stops the activators, last first, and gives the loader up. */
    void end(Registry registry) {
        String origin = revision.origin().toString();
        for (int i = started.size() - 1; i >= 0; i--) {
            PluginActivator activator = started.get(i);
            String problem = PluginThread.run(loader, () -> call(activator, false));
            if (problem != null) {
                registry.warn(new FailureText(plugin.name(), origin, "its stop " + problem));
            }
        }
        registry.unloaded(plugin.name(), origin, loader);
        revision.release();
    }

    private void create() {
        for (PluginActivator activator : instances(PluginActivator.class)) {
            if (failures.isEmpty()) {
                call(activator, true);
                started.add(activator);
            }
        }
        if (!failures.isEmpty()) {
            return;
        }
        for (Class<? extends Provider> service : Services.ALL) {
            for (Provider provider : instances(service)) {
                offer(service, provider);
            }
        }
    }

    private void offer(Class<? extends Provider> service, Provider provider) {
        String className = provider.getClass().getName();
        PluginJar jar = jarOf(service, className);
        try {
            Offer offer = Offer.of(service, provider, jar.origin());
            infos.add(new ProviderInfo(offer, jar.version()));
            offers.add(offer);
        } catch (RuntimeException | LinkageError e) {
            failures.add(new FailureText(
                    plugin.name(),
                    jar.origin(),
                    className + " cannot give its name or description: " + Explanations.of(e)));
        }
    }

    private <S> List<S> instances(Class<S> service) {
        int declared = revision.providerCount(service);
        if (declared == 0) {
            return List.of();
        }
        List<String> problems = new ArrayList<>();
        List<S> found = Services.instantiate(ServiceLoader.load(service, loader), declared, problems);
        for (String problem : problems) {
            failures.add(new FailureText(plugin.name(), jarOf(service, "").origin(), problem));
        }
        return found;
    }

    /** The jar that declares the provider, or else the first that declares any of the service. */
    private PluginJar jarOf(Class<?> service, String className) {
        PluginJar first = null;
        for (PluginJar jar : revision.jars()) {
            List<String> declared = Revision.providersIn(jar, service);
            if (declared.contains(className)) {
                return jar;
            }
            first = first == null && !declared.isEmpty() ? jar : first;
        }
        return Objects.requireNonNull(first);
    }

    private static void call(PluginActivator activator, boolean start) {
        try {
            if (start) {
                activator.start();
            } else {
                activator.stop();
            }
        } catch (Exception e) {
            throw new ServiceConfigurationError(activator.getClass().getName(), e);
        }
    }
}
