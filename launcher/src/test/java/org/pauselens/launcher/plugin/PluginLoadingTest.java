package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Rule;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.launcher.plugin.jar.JarDescriptor;
import org.pauselens.testsupport.JarBuilder;

class PluginLoadingTest extends HostFixture {
    @Test
    void loadsModularAndPlainJarsIntoLayersOfTheirOwn() throws IOException {
        JarBuilder.modularRule("modular", "\"m\"", "").writeTo(folder.resolve("modular.jar"));
        JarBuilder.plainRule("plain", "\"p\"", "").writeTo(folder.resolve("plain-2.5.jar"));
        Files.writeString(folder.resolve("README.txt"), "no plugin");
        Files.writeString(folder.resolve(".plain.jar"), "left by a copying tool");

        host.installAll(folder);

        assertThat(host.plugins())
                .extracting(Plugin::name, Plugin::version, Plugin::state)
                .containsExactly(
                        tuple("modular", Optional.empty(), State.ACTIVE),
                        tuple("plain", Optional.of("2.5"), State.ACTIVE));
        try (Lease lease = host.lease()) {
            Module modular = rule(lease, "modular").orElseThrow().getClass().getModule();
            Module plain = rule(lease, "plain").orElseThrow().getClass().getModule();
            assertThat(List.of(modular.getName(), plain.getName())).containsExactly("acme", "plain");
            assertThat(List.of(modular.getLayer(), plain.getLayer(), ModuleLayer.boot()))
                    .doesNotHaveDuplicates();
            assertThat(lease.providers(Rule.class)).extracting(Rule::name).isSorted();
            assertThat(lease.failures()).isEmpty();
        }
    }

    @Test
    void keepsClashingVersionsOfOneLibraryApart() throws IOException {
        for (String version : List.of("1", "2")) {
            Path library = new JarBuilder()
                    .module("module lib { exports lib; }")
                    .source("package lib; public class Lib { public static String v" + version + "() { return \"lib "
                            + version + "\"; } }")
                    .writeTo(folder.resolve("uses" + version + "/lib/lib.jar"));
            String call = "lib.Lib.v" + version + "()";
            JarBuilder plugin = version.equals("1")
                    ? JarBuilder.modularRule("one", call, "requires lib;")
                    : JarBuilder.plainRule("two", call, "");
            plugin.against(library).writeTo(folder.resolve("uses" + version + "/plugin.jar"));
        }

        host.installAll(folder);

        assertThat(described("one")).contains("lib 1");
        assertThat(described("two")).contains("lib 2");
    }

    @Test
    void showsTheApiTheLibrariesAndTheJdkAndNothingElse() throws Exception {
        started(JarBuilder.plainRule("acme", "\"\"", "").writeTo(folder.resolve("acme.jar")));

        try (Lease lease = host.lease()) {
            ClassLoader loader = rule(lease, "acme").orElseThrow().getClass().getClassLoader();
            for (String shared :
                    List.of(Pause.class.getName(), "org.pauselens.histograms.AgeTable", "java.sql.Connection")) {
                assertThat(loader.loadClass(shared)).isSameAs(Class.forName(shared));
            }
            for (Class<?> hidden : List.of(PluginHost.class, PluginRegistry.class, Test.class)) {
                assertThatThrownBy(() -> loader.loadClass(hidden.getName())).isInstanceOf(ClassNotFoundException.class);
            }
            assertThat(loader.getResource("org/pauselens/launcher/plugin/PluginRegistry.class"))
                    .isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"01-native.jar", "acme (1).JAR", "100% #1!.jar"})
    void takesAPlainJarOfAnyName(String name) throws IOException {
        version(versioned(), "read", folder.resolve(name));

        host.installAll(folder);

        assertThat(described("acme")).contains("read");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HdrHistogram-2.2.2",
                "a-b_c--d-1",
                "x-v2-3.0-SNAPSHOT",
                "_lib_.core-10.1+7",
                "log4j-1.2-api-2.0",
                "odd-1.0-"
            })
    void describesAPlainJarAsTheJdkWould(String name) throws Exception {
        Path jar = new JarBuilder()
                .entry("lib/Task.class", "")
                .entry("lib/text/notes.txt", "")
                .entry("lib/enum/Old.class", "")
                .service(Runnable.class, "# a comment\r", " lib.Task # another")
                .writeTo(folder.resolve(name + ".jar"));

        try (JarFile file = new JarFile(jar.toFile())) {
            assertThat(JarDescriptor.of(file, jar, "spare"))
                    .isEqualTo(ModuleFinder.of(jar).findAll().iterator().next().descriptor());
        }
    }

    @Test
    void takesALibraryThatTheJdkWouldRefuseAsAModule() throws IOException {
        JarBuilder.plainRule("acme", "\"loaded\"", "").writeTo(folder.resolve("acme/acme.jar"));
        new JarBuilder()
                .source("public class Unpackaged {}")
                .service(Runnable.class, "in.another.Jar")
                .writeTo(folder.resolve("acme/old.jar"));

        host.installAll(folder);

        assertThat(described("acme")).contains("loaded");
    }

    @Test
    void takesPlainJarsThatShareAPackageAsAClassPath() throws IOException {
        Path half = new JarBuilder()
                .source("package acme; class Half { static String text() { return \"other half\"; } }")
                .writeTo(folder.resolve("acme/half.jar"));
        JarBuilder.plainRule("acme", "Half.text()", "").against(half).writeTo(folder.resolve("acme/acme.jar"));

        host.installAll(folder);

        assertThat(described("acme")).contains("other half");
    }

    @Test
    void letsALibraryFindItsOwnServices() throws IOException {
        JarBuilder.plainRule(
                        "acme",
                        "java.util.ServiceLoader.load(CharSequence.class).stream().count() + \" \" + found",
                        """
                        final Object found = java.util.ServiceLoader.load(Runnable.class).findFirst().get().getClass();
                        """.strip())
                .source("package acme; public class Task implements Runnable { public void run() {} }")
                .service(Runnable.class, "acme.Task")
                .writeTo(folder.resolve("acme.jar"));

        host.installAll(folder);

        assertThat(described("acme")).contains("0 class acme.Task");
    }

    @Test
    void registersAProgramsOwnProviderOnce() {
        Rule own = mock(Rule.class);
        when(own.name()).thenReturn("own");

        host.register(own);

        try (Lease lease = host.lease()) {
            assertThat(lease.providers(Rule.class)).contains(own);
        }
        assertThatThrownBy(() -> host.register(own)).hasMessageContaining("rule \"own\" is provided by both");
        assertThatThrownBy(() -> host.register(() -> "nothing")).hasMessageContaining("implements none");
    }

    @Test
    void refusesAFolderThatIsNotThere() {
        assertThatThrownBy(() -> host.installAll(folder.resolve("absent")))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("absent", "no such file or folder");
    }
}
