package org.pauselens.launcher.image;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.plugin.Plugin;

/** Decides what goes into an image: the modules to link, and the plugins that can only be carried along as jars. */
final class ImageContents {
    /** Beyond what the modules require: what attaching and serving need, and what plugins added later often do. */
    private static final List<String> JDK_EXTRAS = List.of(
            "java.logging",
            "java.management",
            "java.net.http",
            "java.sql",
            "java.xml",
            "jdk.attach",
            "jdk.crypto.ec",
            "jdk.httpserver",
            "jdk.jfr",
            "jdk.unsupported");

    private final ModuleFinder system = ModuleFinder.ofSystem();
    private final Set<String> modules = new TreeSet<>();
    private final Set<String> linkedPackages = new HashSet<>();
    private final List<Path> modulePath = new ArrayList<>();
    private final Map<Plugin, String> carried = new LinkedHashMap<>();

    ImageContents(Path productJars, List<String> moreModules) {
        modulePath.add(productJars);
        ModuleFinder.of(productJars).findAll().forEach(module -> link(module.descriptor()));
        JDK_EXTRAS.stream().filter(name -> system.find(name).isPresent()).forEach(modules::add);
        for (String name : moreModules) {
            if (system.find(name).isEmpty()) {
                throw new OptionException("--add-module " + name + ": this JDK has no such module");
            }
            modules.add(name);
        }
    }

    void add(Plugin plugin) throws IOException {
        List<ModuleDescriptor> descriptors = new ArrayList<>();
        List<Path> plainJars = new ArrayList<>();
        for (Path jar : plugin.jars()) {
            declaredBy(jar).ifPresentOrElse(descriptors::add, () -> plainJars.add(jar));
        }
        Optional<String> obstacle = plainJars.isEmpty()
                ? needForLayer(plugin).or(() -> clash(descriptors))
                : Optional.of(plainJars.get(0).getFileName() + " is no module");
        if (obstacle.isEmpty()) {
            descriptors.forEach(this::link);
            modulePath.addAll(plugin.jars());
            return;
        }
        carried.put(plugin, obstacle.get());
        descriptors.stream()
                .flatMap(descriptor -> descriptor.requires().stream())
                .filter(requires -> !requires.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .forEach(requires -> addIfJdk(requires.name()));
        for (Path jar : plainJars) {
            String version = String.valueOf(Runtime.version().feature());
            String used = JdkTools.run(
                    "jdeps",
                    List.of(
                            "--print-module-deps",
                            "--ignore-missing-deps",
                            "--multi-release",
                            version,
                            jar.toString()));
            Pattern.compile("[,\\s]+").splitAsStream(used).forEach(this::addIfJdk);
        }
    }

    Set<String> modules() {
        return modules;
    }

    List<Path> modulePath() {
        return modulePath;
    }

    /** The plugins that cannot be linked, each with the reason. */
    Map<Plugin, String> carried() {
        return carried;
    }

    private void addIfJdk(String name) {
        if (system.find(name).isPresent()) {
            modules.add(name);
        }
    }

    private void link(ModuleDescriptor descriptor) {
        modules.add(descriptor.name());
        linkedPackages.addAll(descriptor.packages());
    }

    /** Versions, start order and private libraries hold only between plugins that have layers of their own. */
    private static Optional<String> needForLayer(Plugin plugin) {
        if (!plugin.dependencies().isEmpty()) {
            return Optional.of("it builds on another plugin");
        }
        return plugin.publishedModules().isEmpty() ? Optional.empty() : Optional.of("other plugins may build on it");
    }

    /** An image has one layer, which takes each module and each package once. */
    private Optional<String> clash(List<ModuleDescriptor> descriptors) {
        return descriptors.stream()
                .filter(each -> modules.contains(each.name()) || !Collections.disjoint(each.packages(), linkedPackages))
                .map(each -> "its module " + each.name() + " clashes with one that is linked in")
                .findFirst();
    }

    static Optional<ModuleDescriptor> declaredBy(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            if (file.getJarEntry("module-info.class") == null || !jar.toString().endsWith(".jar")) {
                return Optional.empty();
            }
        }
        return ModuleFinder.of(jar).findAll().stream()
                .map(ModuleReference::descriptor)
                .findFirst();
    }
}
