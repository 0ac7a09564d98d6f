package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;

class LaunchScriptTest {
    @TempDir
    Path folder;

    private void program(String name, String script) throws IOException {
        Path file = Files.createDirectories(folder.resolve("bin")).resolve(name);
        Files.writeString(file, "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    /** The system has two UTF-8 locales and a Latin one, but not C.UTF-8. Its java prints LC_ALL. */
    @ParameterizedTest
    @CsvSource({"de_DE.UTF-8, ''", "de_DE.ISO-8859-1, ''", "C, en_US.utf8", "fr_FR.UTF-8, en_US.utf8"})
    void changesOnlyALocaleThatDoesNotWorkAndOnlyToOneThatDoes(String lang, String chosen) throws Exception {
        program("java", "printf %s \"${LC_ALL-}\"");
        program("locale", """
                case $1:${LC_ALL:-$LANG} in
                  -a:*) printf 'C\\nde_DE.ISO-8859-1\\nen_US.utf8\\nde_DE.UTF-8\\n' ;;
                  *:en_US.utf8 | *:de_DE.UTF-8) echo UTF-8 ;;
                  *:de_DE.ISO-8859-1) echo ISO-8859-1 ;;
                  *) echo ANSI_X3.4-1968 ;;
                esac
                """);
        Path script = Files.copy(
                Path.of(System.getProperty("pauselens.root"), "dist/src/main/bin/pauselens"),
                folder.resolve("bin/pauselens"));
        ProcessBuilder builder = new ProcessBuilder("sh", script.toString(), "--version");
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("LC_"));
        environment.put("LANG", lang);
        environment.put("JAVA_HOME", folder.toString());
        environment.put("PATH", folder.resolve("bin") + File.pathSeparator + System.getenv("PATH"));

        Command done = Command.run(builder);
        assertThat(done.status()).as(done.err()).isZero();
        assertThat(done.out()).isEqualTo(chosen);
    }

    @Test
    void acceptsACollectorInJavaOptions() throws Exception {
        ProcessBuilder builder = Product.process("--version");
        builder.environment().put("_JAVA_OPTIONS", "-XX:+UseParallelGC");
        assertThat(Command.run(builder).out()).startsWith("pauselens ");
    }
}
