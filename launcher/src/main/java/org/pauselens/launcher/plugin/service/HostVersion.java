package org.pauselens.launcher.plugin.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.util.Objects;

/** The version of pauselens, which all its modules share. */
public final class HostVersion {
    private static final String VERSION = read();

    private HostVersion() {}

    public static String get() {
        return VERSION;
    }

    /** Whether the other has a higher major or minor number. Patch releases add nothing to the API. */
    public static boolean isOlderThan(String other) {
        if (other.isEmpty() || other.equals(VERSION) || !Character.isDigit(other.charAt(0))) {
            return false;
        }
        return withoutPatch(VERSION).compareTo(withoutPatch(other)) < 0;
    }

    private static ModuleDescriptor.Version withoutPatch(String version) {
        return ModuleDescriptor.Version.parse(version.replaceFirst("^(\\d+(?:\\.\\d+)?).*", "$1"));
    }

    private static String read() {
        try (InputStream text = HostVersion.class.getResourceAsStream("/org/pauselens/launcher/cli/version.txt")) {
            return new String(Objects.requireNonNull(text).readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
