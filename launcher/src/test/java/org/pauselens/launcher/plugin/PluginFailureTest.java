package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.launcher.plugin.service.HostVersion;
import org.pauselens.testsupport.JarBuilder;

/** Each fault must be named with its jar, its cause and its fix. */
class PluginFailureTest extends HostFixture {
    @Test
    void aHalfCopiedJar() throws IOException {
        Path jar = plain().writeTo(folder.resolve("half.jar"));
        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), (int) Files.size(jar) / 2));

        assertFails(jar, "cut short", "copy or build it again");
    }

    @Test
    void aMissingModule() throws IOException {
        Path library = new JarBuilder()
                .module("module lib { exports lib; }")
                .source("package lib; public class Lib {}")
                .writeTo(elsewhere.resolve("lib.jar"));
        JarBuilder plugin = JarBuilder.modularRule("acme", "\"\"", "requires lib;");

        assertFails(plugin.against(library), "requires the module lib", "together in a folder");
    }

    @Test
    void anInternalModule() throws IOException {
        Path internal =
                new JarBuilder().module("module org.pauselens.summary {}").writeTo(elsewhere.resolve("s.jar"));
        JarBuilder plugin = JarBuilder.modularRule("acme", "\"\"", "requires org.pauselens.summary;");

        assertFails(plugin.against(internal), "org.pauselens.summary", "only the modules api, histograms");
    }

    @Test
    void aMissingClass() throws IOException {
        Path library =
                new JarBuilder().source("package lib; public class Lib {}").writeTo(elsewhere.resolve("lib.jar"));
        JarBuilder plugin = JarBuilder.plainRule("acme", "\"\"", "Object needed = new lib.Lib();");

        assertFails(plugin.against(library), "lib/Lib", "the jar with that class");
    }

    @Test
    void aShadedCopyOfTheApi() throws IOException {
        byte[] copied;
        try (InputStream in = Rule.class.getResourceAsStream("Rule.class")) {
            copied = in.readAllBytes();
        }

        assertFails(plain().entry("org/pauselens/api/spi/Rule.class", copied), "bundles a copy", "\"provided\"");
    }

    @Test
    void theApisJarBesideThePluginIsIgnoredWithAWarning() throws IOException {
        plain().writeTo(folder.resolve("acme/acme.jar"));
        Path api = apiJar("1.0.0", folder.resolve("acme/pauselens-api.jar"));

        host.installAll(folder);

        assertThat(described("acme")).isPresent();
        assertThat(warnings).extracting(Failure::origin).containsExactly(api.toString());
        assertThat(warnings.get(0).message()).contains("copy of the pauselens API", "remove it");
    }

    @Test
    void servicesWithoutProvides() throws IOException {
        assertFails(
                plain().module("module acme { requires org.pauselens.api; }"),
                "lists acme.Check in META-INF/services",
                "provides org.pauselens.api.spi.Rule with acme.Check;");
    }

    @Test
    void aServiceFileThatNamesNoClassOfTheJar() throws IOException {
        assertFails(plain().service(Rule.class, "acme.Chek"), "acme.Chek", "make META-INF/services name a class");
    }

    @Test
    void aServiceFileWithAByteOrderMark() throws IOException {
        assertFails(plain().service(Rule.class, "\uFEFFacme.Check"), "acme.Check", "without a byte-order mark");
    }

    @Test
    void aServiceThatThisVersionLacks() throws IOException {
        assertFails(
                plain().entry("META-INF/services/org.pauselens.api.spi.Oracle", "acme.Check"),
                "org.pauselens.api.spi.Oracle",
                "upgrade pauselens");
    }

    @Test
    void aLibraryOnItsOwn() throws IOException {
        assertFails(new JarBuilder().source("package lib; class Lib {}"), "provides nothing", "If it is a library");
    }

    @Test
    void anEmptyFolder() throws IOException {
        assertFails(Files.createDirectory(folder.resolve("empty")), "holds no jar", "remove it");
    }

    @Test
    void aPluginForANewerApi() throws IOException {
        JarBuilder plugin =
                JarBuilder.modularRule("acme", "\"\"", "").api(apiJar("99.1.0", elsewhere.resolve("a.jar")));

        assertFails(plugin, "built for pauselens 99.1.0", "upgrade pauselens");
    }

    @Test
    void onlyAHigherMajorOrMinorVersionIsNewer() {
        String[] own = HostVersion.get().split("\\.", -1);

        assertThat(HostVersion.isOlderThan(own[0] + "." + own[1] + ".99")).isFalse();
        assertThat(HostVersion.isOlderThan("0.9.0")).isFalse();
        assertThat(HostVersion.isOlderThan(own[0] + "." + (Integer.parseInt(own[1]) + 10) + ".0-SNAPSHOT"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"module-info.class", "acme/Check.class"})
    void aClassFileForANewerJava(String entry) throws IOException {
        JarBuilder plugin = JarBuilder.modularRule("acme", "\"\"", "");
        byte[] bytes = plugin.bytes(entry);
        bytes[7] = 120;

        assertFails(
                plugin.entry(entry, bytes),
                "120",
                "--release " + Runtime.version().feature());
    }

    @Test
    void modulesThatShareAPackage() throws IOException {
        JarBuilder.modularRule("acme", "\"\"", "").writeTo(folder.resolve("both/acme.jar"));
        new JarBuilder().source("package acme; class Half {}").writeTo(folder.resolve("both/half.jar"));

        assertFails(folder.resolve("both"), "half.jar both hold the package acme", "remove the jar");
    }

    @Test
    void twoVersionsOfALibraryInOnePlugin() throws IOException {
        plain().writeTo(folder.resolve("acme/acme.jar"));
        JarBuilder library = new JarBuilder().source("package lib; class Lib {}");
        library.writeTo(folder.resolve("acme/lib-1.0.jar"));

        assertFails(library.writeTo(folder.resolve("acme/lib-2.0.jar")), "lib-1.0.jar", "remove one");
    }

    @Test
    void aThrowingConstructor() throws IOException {
        assertFails(
                JarBuilder.plainRule("acme", "\"\"", "{ if (true) throw new IllegalStateException(\"no licence\"); }"),
                "acme.Check could not be instantiated: java.lang.IllegalStateException: no licence (at acme.Check.<init>:7)",
                "correct its constructor");
    }

    @Test
    void aThrowingStaticInitialiser() throws IOException {
        assertFails(
                JarBuilder.plainRule("acme", "\"\"", "static int zero = Integer.parseInt(\"nought\");"),
                "NumberFormatException",
                "correct its constructor");
    }

    @Test
    void aMissingConstructor() throws IOException {
        assertFails(
                new JarBuilder()
                        .source(JarBuilder.rule("acme.Needy", "acme", "\"\"", "public Needy(int argument) {}"))
                        .service(Rule.class, "acme.Needy"),
                "acme.Needy",
                "public constructor without arguments");
    }

    @Test
    void aThrowingActivator() throws IOException {
        assertFails(withActivator(plain(), "throw new Exception(\"no database\");", ""), "no database", "Life.start");
    }

    @Test
    void oneBrokenProviderLeavesTheOthers() throws IOException {
        plain().source(JarBuilder.rule("acme.Bad", "bad", "\"\"", "int zero = 1 / Integer.parseInt(\"0\");"))
                .service(Rule.class, "acme.Bad", "acme.Check")
                .writeTo(folder.resolve("acme.jar"));

        host.installAll(folder);

        assertThat(described("acme")).isPresent();
        assertThat(host.plugins().get(0).reason()).startsWith("started in part: Provider acme.Bad");
        assertThat(failures()).singleElement().asString().contains("acme.jar", "/ by zero");
    }

    @Test
    void aDuplicateNameNamesBothJarsAndTheFirstStays() throws IOException {
        Path second = JarBuilder.plainRule("acme", "\"second\"", "").writeTo(folder.resolve("b.jar"));
        Path first = JarBuilder.plainRule("acme", "\"first\"", "").writeTo(folder.resolve("a.jar"));

        host.installAll(folder);

        assertThat(described("acme")).contains("first");
        assertThat(failures())
                .extracting(Failure::message)
                .containsExactly("the rule \"acme\" is provided by both " + first + " and " + second
                        + "; remove one of them or rename its provider");
    }

    @Test
    void aBuiltInsNameCannotBeTaken() throws IOException {
        JarBuilder plugin =
                new JarBuilder().service(SequenceProvider.class, "acme.Mine").source("""
                package acme;
                import org.pauselens.api.spi.*;
                public class Mine implements SequenceProvider {
                    public String name() { return "loglinear"; }
                    public Sequence create() { return null; }
                    public Sequence load(java.io.DataInput in) { return null; }
                }
                """);

        assertFails(plugin, "sequence \"loglinear\" is provided by both", "histograms");
    }

    @Test
    void aFailureInARunNamesTheJar() throws Exception {
        Path jar = plain().writeTo(folder.resolve("acme.jar"));
        started(jar);

        try (Lease lease = host.lease()) {
            Failure failure = lease.failure(rule(lease, "acme").orElseThrow(), new NoSuchMethodError("Pause.novelty"));

            assertThat(failure.provider()).isEqualTo("acme");
            assertThat(failure.origin()).isEqualTo(jar.toString());
            assertThat(failure.message()).contains("Pause.novelty", "another version of pauselens");
        }
    }

    private static JarBuilder plain() {
        return JarBuilder.plainRule("acme", "\"\"", "");
    }

    private static Path apiJar(String version, Path jar) throws IOException {
        Path api = JarBuilder.locationOf(Rule.class);
        if (Files.isDirectory(api)) {
            JarBuilder.tool("jar", "--create", "--file", jar, "--module-version", version, "-C", api, ".");
        } else {
            JarBuilder.tool("jar", "--update", "--file", Files.copy(api, jar), "--module-version", version);
        }
        return jar;
    }

    private void assertFails(JarBuilder plugin, String cause, String fix) throws IOException {
        assertFails(plugin.writeTo(folder.resolve("faulty.jar")), cause, fix);
    }

    private void assertFails(Path jar, String cause, String fix) throws IOException {
        host.installAll(folder);

        assertThat(host.plugins()).extracting(Plugin::state).containsExactly(State.FAILED);
        assertThat(host.plugins().get(0).reason()).contains(cause, fix);
        assertThat(failures()).extracting(Failure::origin).containsExactly(jar.toString());
        assertThat(failures().get(0).message()).contains(cause, fix);
        assertThat(described("acme")).isEmpty();
    }
}
