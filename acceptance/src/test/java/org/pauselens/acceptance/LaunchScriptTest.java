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
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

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

    @Test
    void aPluginSeesTheApiInItsNamedModule() throws Exception {
        String apiModule = "\"API in \" + Rule.class.getModule().getName()";
        JarBuilder.modularRule("modular", apiModule, "").writeTo(folder.resolve("modular.jar"));
        JarBuilder.plainRule("plain", apiModule, "").writeTo(folder.resolve("plain.jar"));

        assertThat(Product.run("plugins", "--plugins", folder).out())
                .containsPattern("modular +API in org.pauselens.api\n")
                .containsPattern("plain +API in org.pauselens.api\n");
    }

    /** No module of pauselens requires java.sql.rowset or jdk.net, and neither provides a service. */
    @Test
    void aPluginMayRequireAnyModuleOfTheJdk() throws Exception {
        JarBuilder.modularRule("needy", "\"needs\"", "requires java.sql.rowset; requires jdk.net;")
                .writeTo(folder.resolve("needy.jar"));

        Command check = Product.run("plugins", "check", folder.resolve("needy.jar"));
        assertThat(check.status()).as(check.out()).isZero();
    }

    @Test
    void theClassesComeFromTheArchiveWhateverClasspathHolds() throws Exception {
        Path home = Files.createDirectory(folder.resolve("home"));
        Path built = Installation.LIB.getParent();
        assertThat(Command.run("cp", "-R", built.resolve("bin"), built.resolve("lib"), built.resolve("samples"), home)
                        .status())
                .isZero();
        ProcessBuilder builder = Product.process("report", Samples.own("g1.log"));
        builder.command().set(0, home.resolve("bin/pauselens").toString());
        builder.environment().put("CLASSPATH", folder.toString());
        builder.environment().put("PAUSELENS_OPTS", "-Xlog:class+load");

        assertThat(Command.run(builder).out().lines().filter(line -> line.contains(" org.pauselens.api.event.Pause ")))
                .singleElement()
                .asString()
                .contains("source: shared objects file");
    }
}
