package org.pauselens.launcher.plugin.jar;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which files are plugins, and what they are called. */
public final class PluginPaths {
    private static final String JAR = ".jar";

    private PluginPaths() {}

    /** The jars and folders in a folder, sorted. Hidden ones are what copying tools and editors leave behind. */
    public static List<Path> in(Path folder) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (!fileName(entry).startsWith(".") && (isJar(entry) || Files.isDirectory(entry))) {
                    found.add(entry);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e);
        }
        Collections.sort(found);
        return found;
    }

    /** A plugin's jars: itself, or those in the folder and in its {@code lib}. */
    public static List<Path> jarsOf(Path plugin) throws IOException {
        if (!Files.isDirectory(plugin)) {
            return List.of(plugin);
        }
        List<Path> jars = new ArrayList<>();
        for (Path entry : in(plugin)) {
            if (!Files.isDirectory(entry)) {
                jars.add(entry);
            } else if (fileName(entry).equals("lib")) {
                jars.addAll(jarsOf(entry));
            }
        }
        return jars;
    }

    /** The file's name without extension and version. */
    public static String nameOf(Path plugin) {
        String name = stem(plugin);
        return name.substring(0, versionHyphen(name, false));
    }

    /** The version in the file's name. */
    public static @Nullable String versionOf(Path plugin) {
        String name = stem(plugin);
        int hyphen = versionHyphen(name, false);
        return hyphen < name.length() ? name.substring(hyphen + 1) : null;
    }

    /** The first hyphen before digits and a dot, or if allowed before final digits; else the name's length. */
    public static int versionHyphen(String name, boolean dotless) {
        for (int hyphen = name.indexOf('-', 1); hyphen > 0; hyphen = name.indexOf('-', hyphen + 1)) {
            int end = hyphen + 1;
            while (end < name.length() && Character.isDigit(name.charAt(end))) {
                end++;
            }
            if (end > hyphen + 1 && (end < name.length() ? name.charAt(end) == '.' : dotless)) {
                return hyphen;
            }
        }
        return name.length();
    }

    public static String stem(Path plugin) {
        String name = fileName(plugin);
        return isJar(plugin) ? name.substring(0, name.length() - JAR.length()) : name;
    }

    public static boolean isJar(Path file) {
        return fileName(file).toLowerCase(Locale.ROOT).endsWith(JAR);
    }

    private static String fileName(Path file) {
        return String.valueOf(file.toAbsolutePath().normalize().getFileName());
    }
}
