package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A newcomer finds a class by its name alone. This looks at the top-level classes of the packaged modules. */
class ClassNamesTest {
    private static final List<Path> CLASSES = new ArrayList<>();

    @BeforeAll
    static void listClasses() throws IOException {
        for (ModuleReference module : ModuleFinder.of(Installation.LIB).findAll()) {
            try (ModuleReader reader = module.open()) {
                reader.list()
                        .filter(entry -> entry.matches("[\\w/]+\\.class"))
                        .forEach(entry -> CLASSES.add(Path.of(entry.replace(".class", ""))));
            }
        }
        assertThat(CLASSES).contains(Path.of("org/pauselens/api/event/Pause"));
    }

    private static Map<String, List<Path>> classesBy(Function<Path, Path> part) {
        return CLASSES.stream().collect(Collectors.groupingBy(part.andThen(String::valueOf)));
    }

    @Test
    void noNameOccursTwice() {
        assertThat(classesBy(Path::getFileName).values())
                .filteredOn(namesakes -> namesakes.size() > 1)
                .isEmpty();
    }

    @Test
    void noNameIsThePluralOfAnother() {
        Set<String> names = classesBy(Path::getFileName).keySet();
        assertThat(names)
                .filteredOn(name -> names.contains(name + "s") || names.contains(name + "es"))
                .isEmpty();
    }

    @Test
    void noPackageOutsideTheApiHasOverThirtyClasses() {
        assertThat(classesBy(Path::getParent).entrySet())
                .filteredOn(each -> !each.getKey().startsWith("org/pauselens/api/"))
                .filteredOn(each -> each.getValue().size() > 30)
                .extracting(Map.Entry::getKey)
                .isEmpty();
    }
}
