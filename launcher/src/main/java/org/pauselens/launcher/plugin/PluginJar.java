package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of one jar. The copy is deleted as it is opened, so the original can be replaced at any time and not
 * even a killed process leaves files behind.
 */
final class PluginJar {
    private final Path original;
    private final ModuleReference module;
    private final JarFile file;

    private PluginJar(Path original, ModuleReference module, JarFile file) {
        this.original = original;
        this.module = module;
        this.file = file;
    }

    static PluginJar copy(Path original, Path scratch, int number) throws PluginException {
        // A plain jar's module name comes from its file name, so the copy keeps that.
        Path copy = scratch.resolve(PluginFiles.stem(original) + ".jar");
        try {
            if (!Files.readAttributes(original, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("not a regular file");
            }
            Files.copy(original, copy);
            ModuleReference module;
            try {
                module = describe(copy);
            } catch (FindException e) {
                if (!String.valueOf(e.getCause()).contains("Invalid module name")) {
                    throw e;
                }
                // Nothing can require a name such as "01-native", so any other serves.
                copy = Files.move(copy, scratch.resolve("unnamed" + number + ".jar"));
                module = describe(copy);
            }
            int mode = ZipFile.OPEN_READ | ZipFile.OPEN_DELETE;
            return new PluginJar(original, module, new JarFile(copy.toFile(), false, mode, Runtime.version()));
        } catch (IOException e) {
            copy.toFile().delete();
            throw new PluginException(original.toString(), "cannot be read: " + Explanations.ofFile(e));
        } catch (FindException e) {
            copy.toFile().delete();
            String reason = explain(e).replace(copy.toString(), original.toString());
            throw new PluginException(original.toString(), reason);
        }
    }

    Path original() {
        return original;
    }

    String origin() {
        return original.toString();
    }

    ModuleReference module() {
        return module;
    }

    ModuleDescriptor descriptor() {
        return module.descriptor();
    }

    @Nullable
    String version() {
        try {
            Optional<String> declared = descriptor().rawVersion();
            Manifest manifest = declared.isPresent() ? null : file.getManifest();
            return manifest == null
                    ? declared.orElse(null)
                    : manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
        } catch (IOException e) {
            return null;
        }
    }

    byte @Nullable [] read(String name) throws IOException {
        JarEntry entry = file.getJarEntry(name);
        if (entry == null) {
            return null;
        }
        try (InputStream in = file.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    @Nullable
    URL resource(String name) throws MalformedURLException {
        return file.getJarEntry(name) == null ? null : new ResourceUrls(location(), file).of(name);
    }

    URL location() throws MalformedURLException {
        return original.toUri().toURL();
    }

    void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ModuleReference describe(Path jar) {
        return ModuleFinder.of(jar).findAll().iterator().next();
    }

    private static String explain(FindException failure) {
        Throwable cause = failure.getCause() != null ? failure.getCause() : failure;
        String text = String.valueOf(cause.getMessage());
        if (cause instanceof IOException) {
            return "is damaged, cut short or no jar (" + text + "); copy or build it again";
        }
        if (text.contains("Unsupported major.minor version")) {
            return "was compiled for a newer Java (" + text + "); " + Explanations.newerJava();
        }
        if (text.contains("top-level directory")) {
            return text + "; move the class into a package";
        }
        if (text.contains("Provider class") || text.contains("service provider")) {
            return text + "; make META-INF/services name a class of this jar, in UTF-8 without a byte-order mark";
        }
        return "cannot be a module (" + text + "); build it again";
    }
}
