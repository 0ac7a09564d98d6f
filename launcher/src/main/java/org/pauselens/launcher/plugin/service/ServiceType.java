package org.pauselens.launcher.plugin.service;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.TypeSerializer;

/** The services that a plugin can provide. */
public final class ServiceType {
    public static final List<Class<? extends Provider>> ALL = List.of(
            Source.class,
            PhaseTimeSink.class,
            SequenceProvider.class,
            TypeSerializer.class,
            Rule.class,
            Section.class,
            FlagCatalog.class,
            Prescriber.class,
            ReportFormat.class,
            Command.class);

    private static final List<String> WORDS = List.of(
            "source",
            "sink",
            "sequence",
            "serializer",
            "rule",
            "section",
            "catalog",
            "prescriber",
            "format",
            "command");

    private ServiceType() {}

    /** What users call a provider of the service. */
    public static String word(Class<?> service) {
        return WORDS.get(ALL.indexOf(service));
    }

    /** Makes every provider that can be made, and adds to the errors what each of the others threw. Given a class loader, it passes over the providers of other plugins. */
    public static <S> List<S> instantiate(
            ServiceLoader<S> loader, @Nullable ClassLoader only, int atMost, List<Error> errors) {
        List<S> found = new ArrayList<>();
        Iterator<ServiceLoader.Provider<S>> providers = loader.stream().iterator();
        String last = "";
        while (found.size() + errors.size() < atMost) {
            try {
                if (!providers.hasNext()) {
                    return found;
                }
                ServiceLoader.Provider<S> next = providers.next();
                if (only == null || only.equals(next.type().getClassLoader())) {
                    found.add(next.get());
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                // The loader usually moves on after an error, but does not promise to.
                if (e.toString().equals(last)) {
                    return found;
                }
                last = e.toString();
                errors.add(e);
            }
        }
        return found;
    }

    public static boolean isOurs(String serviceName) {
        for (Class<?> service : ALL) {
            if (service.getName().equals(serviceName)) {
                return true;
            }
        }
        return serviceName.equals(PluginActivator.class.getName());
    }
}
