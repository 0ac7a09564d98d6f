package org.pauselens.launcher.plugin.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.pauselens.launcher.plugin.fault.LoadException;

/**
 * Describes an open jar as a module, by the rules of {@link ModuleFinder#of}. That finder would open the jar again, and
 * refuses plain jars that work on any class path: for a keyword in the file's name, a class without a package or a
 * service whose provider is in another jar.
 */
public final class JarDescriptor {
    private static final String SERVICES = "META-INF/services/";

    private final JarFile jar;
    private final Set<String> packages = new HashSet<>();
    private final Set<String> services = new HashSet<>();

    private JarDescriptor(JarFile jar, boolean resourcesCount) {
        this.jar = jar;
        Iterator<JarEntry> entries = jar.isMultiRelease()
                ? jar.versionedStream().iterator()
                : jar.entries().asIterator();
        while (entries.hasNext()) {
            String name = entries.next().getName();
            int slash = name.lastIndexOf('/');
            if (name.startsWith(SERVICES) && slash == SERVICES.length() - 1) {
                services.add(name.substring(slash + 1));
            } else if (slash > 0 && (name.endsWith(".class") || (resourcesCount && !name.endsWith("/")))) {
                packages.add(name.substring(0, slash).replace('/', '.'));
            }
        }
    }

    /** A plain jar whose file name gives no legal module name is called {@code spareName}. */
    public static ModuleDescriptor of(JarFile jar, Path original, String spareName) throws IOException, LoadException {
        JarEntry declaration = jar.getJarEntry("module-info.class");
        if (declaration == null) {
            return new JarDescriptor(jar, false).automatic(original, spareName);
        }
        try (InputStream in = jar.getInputStream(declaration)) {
            return ModuleDescriptor.read(in, () -> new JarDescriptor(jar, true).legalPackages());
        }
    }

    /** The providers in a jar's {@code META-INF/services}. */
    public static List<String> listed(JarFile jar, String service) throws IOException {
        JarEntry listing = jar.getJarEntry(SERVICES + service);
        List<String> providers = new ArrayList<>();
        if (listing != null) {
            try (InputStream in = jar.getInputStream(listing)) {
                for (String line :
                        new String(in.readAllBytes(), UTF_8).replace('\r', '\n').split("\n", -1)) {
                    String provider = line.split("#", -1)[0].strip();
                    if (!provider.isEmpty() && !providers.contains(provider)) {
                        providers.add(provider);
                    }
                }
            }
        }
        return providers;
    }

    private ModuleDescriptor automatic(Path original, String spareName) throws IOException, LoadException {
        String stem = PluginPaths.stem(original);
        int hyphen = PluginPaths.versionHyphen(stem, true);
        Manifest manifest = jar.getManifest();
        String name = manifest == null ? null : manifest.getMainAttributes().getValue("Automatic-Module-Name");
        name = name != null ? name : dotted(stem.substring(0, hyphen));
        ModuleDescriptor.Builder module = ModuleDescriptor.newAutomaticModule(isLegal(name) ? name : spareName);
        try {
            if (hyphen < stem.length()) {
                module.version(stem.substring(hyphen + 1));
            }
        } catch (IllegalArgumentException e) {
            // What only looked like a version is none.
        }
        module.packages(legalPackages());
        for (String service : services) {
            List<String> providers = ownProviders(service, original);
            if (!providers.isEmpty() && service.contains(".") && isLegal(service)) {
                module.provides(service, providers);
            }
        }
        return module.build();
    }

    private List<String> ownProviders(String service, Path original) throws IOException, LoadException {
        List<String> own = new ArrayList<>();
        for (String provider : listed(jar, service)) {
            boolean present = jar.getJarEntry(provider.replace('.', '/') + ".class") != null;
            if (present && provider.contains(".") && isLegal(provider)) {
                own.add(provider);
            } else if (service.startsWith("org.pauselens.")) {
                String fix = provider.startsWith("\uFEFF")
                        ? "save that file without a byte-order mark"
                        : "make META-INF/services name a class of this jar that is in a package";
                throw new LoadException(
                        original.toString(), "lists " + provider + " in " + SERVICES + service + "; " + fix);
            }
        }
        return own;
    }

    private Set<String> legalPackages() {
        Set<String> legal = new HashSet<>();
        for (String name : packages) {
            if (isLegal(name)) {
                legal.add(name);
            }
        }
        return legal;
    }

    /** Modules, packages and classes are named alike. */
    private static boolean isLegal(String dottedName) {
        try {
            ModuleDescriptor.newAutomaticModule(dottedName);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** The runs of ASCII letters and digits, joined by dots. */
    private static String dotted(String text) {
        StringBuilder name = new StringBuilder();
        boolean apart = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean kept = c < 128 && Character.isLetterOrDigit(c);
            if (kept) {
                name.append(apart && !name.isEmpty() ? "." : "").append(c);
            }
            apart = !kept;
        }
        return name.toString();
    }
}
