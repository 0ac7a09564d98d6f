package org.pauselens.acceptance;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.testsupport.Samples;

/** The jars of the packaged product. */
final class Installation {
    static final Path LIB = Samples.root().resolve("dist/target/pauselens/lib");

    private Installation() {}

    static List<Path> jars() throws IOException {
        try (Stream<Path> files = Files.list(LIB)) {
            return files.sorted().toList();
        }
    }

    static List<ModuleDescriptor> modules() {
        return ModuleFinder.of(LIB).findAll().stream()
                .map(ModuleReference::descriptor)
                .sorted()
                .toList();
    }
}
