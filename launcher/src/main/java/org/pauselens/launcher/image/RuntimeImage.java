package org.pauselens.launcher.image;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.jar.PluginPaths;

/** Builds an image beside its place and then moves it there, so that it appears whole or not at all. */
public final class RuntimeImage {
    /** The folder of an image whose plugins are loaded at each start. The launch script knows it too. */
    private static final String CARRIED = "plugins";

    private final Path installation;
    private final ImageContents contents;

    public RuntimeImage(List<Plugin> plugins, List<String> moreModules) throws IOException {
        JdkTools.find("jlink");
        installation = installation();
        contents = new ImageContents(installation.resolve("lib"), moreModules);
        for (Plugin plugin : plugins) {
            contents.add(plugin);
        }
    }

    /** The plugins that cannot be linked and are copied, each with the reason. */
    public Map<Plugin, String> carried() {
        return contents.carried();
    }

    /** Writes it to a folder that is absent or empty, and returns its size in bytes. */
    public long writeTo(Path folder) throws IOException {
        Path target = Files.exists(folder)
                ? folder.toRealPath()
                : folder.toAbsolutePath().normalize();
        if (Files.exists(target) && !isEmptyFolder(target)) {
            throw new IOException(folder + ": exists already; name a new or empty folder");
        }
        Path work;
        try {
            work = Files.createTempDirectory(
                    Files.createDirectories(target.resolveSibling(".").normalize()), ".image-");
        } catch (IOException e) {
            throw new IOException(folder + ": no folder can be made there; name a place that can be written", e);
        }
        try {
            Path image = work.resolve("image");
            link(image);
            Files.copy(
                    installation.resolve("bin/pauselens"),
                    image.resolve("bin/pauselens"),
                    StandardCopyOption.COPY_ATTRIBUTES);
            carry(image.resolve(CARRIED));
            archiveClasses(image, work.resolve("classes.txt"));
            Files.move(image, target, StandardCopyOption.REPLACE_EXISTING);
            return tree(target).stream()
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } finally {
            for (Path file : tree(work)) {
                Files.delete(file);
            }
        }
    }

    private void link(Path image) throws IOException {
        String modulePath =
                contents.modulePath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        JdkTools.run(
                "jlink",
                List.of(
                        "--module-path=" + modulePath,
                        "--add-modules=" + String.join(",", contents.modules()),
                        "--strip-debug",
                        // This costs little at start-up, as the usual classes come from the class-data archive.
                        Runtime.version().feature() < 21 ? "--compress=2" : "--compress=zip-6",
                        "--no-header-files",
                        "--no-man-pages",
                        "--ignore-signing-information",
                        "--output=" + image));
    }

    private void carry(Path plugins) throws IOException {
        for (Plugin plugin : contents.carried().keySet()) {
            String fileVersion = PluginPaths.versionOf(plugin.origin());
            String version = fileVersion == null ? "" : "-" + fileVersion;
            Path own = plugins.resolve(plugin.name() + version);
            for (int twin = 2; Files.exists(own); twin++) {
                own = plugins.resolve(plugin.name() + "-" + twin + version);
            }
            Files.createDirectories(own);
            for (Path jar : plugin.jars()) {
                Files.copy(jar, own.resolve(jar.getFileName()));
            }
        }
    }

    /** Makes the JVM's default archive from the classes that real reports use, so it holds wherever the image is moved. */
    private void archiveClasses(Path image, Path classList) throws IOException {
        JdkTools.java(
                image,
                "-Xshare:off",
                "-XX:DumpLoadedClassList=" + classList,
                "org.pauselens.launcher.cli.ClassDataTraining",
                installation.resolve("samples").toString());
        JdkTools.java(image, "-Xshare:dump", "-XX:SharedClassListFile=" + classList);
    }

    private static Path installation() throws IOException {
        try {
            URI jar = RuntimeImage.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI();
            Path home = Path.of(jar.resolve(".."));
            if (!Files.isRegularFile(home.resolve("bin/pauselens"))) {
                throw new IOException(home + ": holds no bin/pauselens; make an image from the unpacked distribution");
            }
            return home;
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    private static boolean isEmptyFolder(Path folder) {
        String[] entries = folder.toFile().list();
        return entries != null && entries.length == 0;
    }

    private static List<Path> tree(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
