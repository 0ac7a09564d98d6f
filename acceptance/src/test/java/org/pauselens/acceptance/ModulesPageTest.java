package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pauselens.testsupport.Samples;

/** Holds docs/modules.md against the descriptors in the jars. */
class ModulesPageTest {
    private static final String PREFIX = "org.pauselens.";

    private static List<String> page(String lineStart) throws IOException {
        return Files.readAllLines(Samples.root().resolve("docs/modules.md")).stream()
                .filter(line -> line.matches(lineStart + ".*"))
                .toList();
    }

    private static Stream<String> requires(ModuleDescriptor module) {
        return module.requires().stream()
                .map(ModuleDescriptor.Requires::name)
                .filter(name -> !Set.of("java.base", "org.jspecify").contains(name));
    }

    private static String cell(Stream<String> names) {
        return names.map(name -> "`" + name.replace(PREFIX + "api.spi.", "").replace(PREFIX, "") + "`")
                .sorted()
                .collect(Collectors.joining(", "));
    }

    @Test
    void theTableHasARowForEachDescriptor() throws IOException {
        List<String> rows = Installation.modules().stream()
                .map(module -> Stream.of(
                                cell(Stream.of(module.name())),
                                cell(requires(module)),
                                cell(module.exports().stream()
                                        .map(export -> export.source()
                                                + (export.isQualified()
                                                        ? " to " + String.join(" ", export.targets())
                                                        : ""))),
                                cell(module.uses().stream()),
                                cell(module.provides().stream().map(ModuleDescriptor.Provides::service)))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .toList();
        assertThat(page("\\| `")).containsExactlyInAnyOrderElementsOf(rows);
    }

    @Test
    void theDiagramHasAnArrowForEachRequires() throws IOException {
        List<String> arrows = Installation.modules().stream()
                .flatMap(module -> requires(module)
                        .filter(name -> name.startsWith(PREFIX))
                        .map(name -> ("  " + module.name() + " --> " + name).replace(PREFIX, "")))
                .toList();
        assertThat(page(" +\\w+ -->")).containsExactlyInAnyOrderElementsOf(arrows);
    }

    @Test
    void theClassPathHasTheSameProvidersAsTheModulePath() throws IOException {
        for (Path jar : Installation.jars()) {
            Map<String, Set<String>> declared = new HashMap<>();
            ModuleFinder.of(jar)
                    .findAll()
                    .iterator()
                    .next()
                    .descriptor()
                    .provides()
                    .forEach(provides -> declared.put(provides.service(), Set.copyOf(provides.providers())));
            Map<String, Set<String>> listed = new HashMap<>();
            try (JarFile file = new JarFile(jar.toFile())) {
                for (JarEntry entry : file.stream()
                        .filter(candidate -> candidate.getName().matches("META-INF/services/.+"))
                        .toList()) {
                    String text = new String(file.getInputStream(entry).readAllBytes(), UTF_8);
                    listed.put(
                            Path.of(entry.getName()).getFileName().toString(),
                            text.lines().filter(line -> line.startsWith("org.")).collect(Collectors.toSet()));
                }
            }
            assertThat(listed).as("%s", jar).isEqualTo(declared);
        }
    }
}
