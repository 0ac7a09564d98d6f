package org.pauselens.launcher.plugin.jar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;

/**
 * A private copy of one jar. The copy is deleted as it is opened, so the original can be replaced at any time and not
 * even a killed process leaves files behind.
 */
public final class PluginJar {
    private final Path original;
    private final URL location;
    private final ModuleDescriptor descriptor;
    private final JarFile file;

    private PluginJar(Path original, JarFile file, int number) throws LoadException {
        this.original = original;
        this.file = file;
        try {
            this.location = original.toUri().toURL();
            this.descriptor = JarDescriptor.of(file, original, "unnamed" + number);
        } catch (IOException e) {
            throw damaged(original, e);
        } catch (InvalidModuleDescriptorException e) {
            String text = String.valueOf(e.getMessage());
            throw new LoadException(
                    original.toString(),
                    text.contains("major.minor version")
                            ? "was compiled for a newer Java (" + text + "); " + FailureExplainer.newerJava()
                            : "has a faulty module descriptor (" + text + "); build it again");
        }
    }

    public static PluginJar copy(Path original, Path copyFolder, int number) throws LoadException {
        JarFile file = openCopy(original, copyFolder.resolve(PluginPaths.stem(original) + ".jar"));
        try {
            return new PluginJar(original, file, number);
        } catch (LoadException e) {
            close(file);
            throw e;
        }
    }

    private static JarFile openCopy(Path original, Path copy) throws LoadException {
        try {
            if (!Files.readAttributes(original, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("not a regular file");
            }
            Files.copy(original, copy);
            return new JarFile(copy.toFile(), false, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, Runtime.version());
        } catch (IOException e) {
            copy.toFile().delete();
            throw e instanceof ZipException
                    ? damaged(original, e)
                    : new LoadException(original.toString(), "cannot be read: " + FailureExplainer.ofFile(e));
        }
    }

    public Path original() {
        return original;
    }

    public String origin() {
        return original.toString();
    }

    public ModuleDescriptor descriptor() {
        return descriptor;
    }

    public List<String> listed(Class<?> service) throws LoadException {
        try {
            return JarDescriptor.listed(file, service.getName());
        } catch (IOException e) {
            throw damaged(original, e);
        }
    }

    @Nullable
    public String version() {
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

    /** A main attribute of its manifest, or an empty text. */
    public String manifestValue(String name) throws LoadException {
        try {
            Manifest manifest = file.getManifest();
            return manifest == null
                    ? ""
                    : Objects.requireNonNullElse(manifest.getMainAttributes().getValue(name), "");
        } catch (IOException e) {
            throw damaged(original, e);
        }
    }

    public byte @Nullable [] read(String name) throws IOException {
        JarEntry entry = file.getJarEntry(name);
        if (entry == null) {
            return null;
        }
        try (InputStream in = file.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    @Nullable
    public URL resource(String name) throws MalformedURLException {
        return file.getJarEntry(name) == null ? null : new ResourceUrlHandler(location(), file).of(name);
    }

    public URL location() {
        return location;
    }

    public void close() {
        close(file);
    }

    private static void close(JarFile file) {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LoadException damaged(Path jar, IOException cause) {
        return new LoadException(
                jar.toString(), "is damaged, cut short or no jar (" + cause.getMessage() + "); copy or build it again");
    }
}
