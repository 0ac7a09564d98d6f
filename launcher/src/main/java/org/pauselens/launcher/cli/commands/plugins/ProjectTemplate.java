package org.pauselens.launcher.cli.commands.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.service.HostVersion;

/** The Maven project of a new plugin: a rule and its test, named after the folder. */
final class ProjectTemplate {
    private final Path folder;
    private final String name;
    private final String packageName;

    ProjectTemplate(Path folder) {
        this.folder = folder;
        Path last = folder.toAbsolutePath().normalize().getFileName();
        name = String.valueOf(last)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        if (last == null || !name.matches("[a-z].*")) {
            throw new OptionException("the folder's name becomes the plugin's, so begin it with a letter from a to z");
        }
        // The suffix keeps a name such as "native" or "g1" from being a keyword, or a module name that javac warns of.
        packageName = "com.example." + name.replace("-", "") + "plugin";
    }

    String jar() {
        return "target/" + name + "-1.0.0.jar";
    }

    /** Writes it into a folder that is new or empty. */
    void write() throws IOException {
        if (Files.exists(folder) && !isEmptyFolder()) {
            throw new IOException(folder + ": exists already; name a new or empty folder");
        }
        String packagePath = packageName.replace('.', '/');
        Map<String, String> templates = Map.of(
                "pom.xml",
                "pom.template",
                "src/main/java/module-info.java",
                "module.template",
                "src/main/java/" + packagePath + "/LongPauses.java",
                "rule.template",
                "src/main/resources/META-INF/services/org.pauselens.api.spi.Rule",
                "services.template",
                "src/test/java/" + packagePath + "/LongPausesTest.java",
                "test.template");
        for (Map.Entry<String, String> template : templates.entrySet()) {
            Path file = folder.resolve(template.getKey());
            try {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.writeString(file, filled(template.getValue()), StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw new IOException(file + ": cannot be written: " + FailureExplainer.ofFile(e), e);
            }
        }
    }

    private boolean isEmptyFolder() throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private String filled(String template) throws IOException {
        try (InputStream text = Objects.requireNonNull(ProjectTemplate.class.getResourceAsStream(template))) {
            return new String(text.readAllBytes(), UTF_8)
                    .replace("{{name}}", name)
                    .replace("{{package}}", packageName)
                    .replace("{{version}}", HostVersion.get());
        }
    }
}
