package org.pauselens.launcher.plugin;

import java.security.CodeSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;

/** A provider of one service, with its name, which is asked for once. Offers sort by name. */
record Offer(
        Class<? extends Provider> service,
        Provider provider,
        String name,
        @Nullable String jar) implements Comparable<Offer> {
    private static final String CLASH = " is provided by both ";

    /** Without a jar, the origin is looked up when a message needs it. */
    static Offer of(Class<? extends Provider> service, Provider provider, @Nullable String jar) {
        String name = provider.name();
        if (name == null || name.isBlank()) {
            throw new IllegalArgumentException("name() returned " + (name == null ? "null" : "a blank name"));
        }
        return new Offer(service, provider, name, jar);
    }

    String origin() {
        return jar != null ? jar : originOf(provider.getClass());
    }

    static String originOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return type.getName();
        }
        String path = source.getLocation().getPath();
        boolean named =
                path.endsWith(".jar") || source.getLocation().getProtocol().equals("jrt");
        return named ? path.substring(path.lastIndexOf('/') + 1) : path;
    }

    /** The offer among the others that has this one's service and name. */
    @Nullable
    Offer rivalIn(List<Offer> others) {
        for (Offer other : others) {
            if (other.service == service && other.name.equals(name)) {
                return other;
            }
        }
        return null;
    }

    String clashWith(Offer rival) {
        return "the " + Services.word(service) + " \"" + name + "\"" + CLASH + rival.origin() + " and " + origin()
                + "; remove one of them or rename its provider";
    }

    static boolean anyClash(List<Failure> failures) {
        return failures.stream().anyMatch(failure -> failure.message().contains(CLASH));
    }

    @Override
    public int compareTo(Offer other) {
        return name.compareTo(other.name);
    }
}
