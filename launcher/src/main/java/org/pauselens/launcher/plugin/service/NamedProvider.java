package org.pauselens.launcher.plugin.service;

import java.security.CodeSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;

/** A provider of one service, with its name, which is asked for once. They sort by name. */
public record NamedProvider(
        Class<? extends Provider> service,
        Provider provider,
        String name,
        @Nullable String jar) implements Comparable<NamedProvider> {
    private static final String CLASH = " is provided by both ";

    /** Without a jar, the origin is looked up when a message needs it. */
    public static NamedProvider of(Class<? extends Provider> service, Provider provider, @Nullable String jar) {
        String name = provider.name();
        if (name == null || name.isBlank()) {
            throw new IllegalArgumentException("name() returned " + (name == null ? "null" : "a blank name"));
        }
        return new NamedProvider(service, provider, name, jar);
    }

    /** Asks a provider for its name again, with its own loader as the thread's context. */
    public static String nameInContext(Provider provider) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(provider.getClass().getClassLoader());
        try {
            return provider.name();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    public String origin() {
        return jar != null ? jar : originOf(provider.getClass());
    }

    public static String originOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return type.getName();
        }
        String path = source.getLocation().getPath();
        boolean named =
                path.endsWith(".jar") || source.getLocation().getProtocol().equals("jrt");
        return named ? path.substring(path.lastIndexOf('/') + 1) : path;
    }

    /** The one among the others that has this one's service and name. */
    @Nullable
    public NamedProvider rivalIn(List<NamedProvider> others) {
        for (NamedProvider other : others) {
            if (other.service == service && other.name.equals(name)) {
                return other;
            }
        }
        return null;
    }

    public String clashWith(NamedProvider rival) {
        return "the " + ServiceType.word(service) + " \"" + name + "\"" + CLASH + rival.origin() + " and " + origin()
                + "; remove one of them or rename its provider";
    }

    public static boolean anyClash(List<Failure> failures) {
        return failures.stream().anyMatch(failure -> failure.message().contains(CLASH));
    }

    @Override
    public int compareTo(NamedProvider other) {
        return name.compareTo(other.name);
    }
}
