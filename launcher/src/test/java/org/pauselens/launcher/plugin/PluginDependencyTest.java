package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pauselens.testsupport.PluginPair.base;
import static org.pauselens.testsupport.PluginPair.top;
import static org.pauselens.testsupport.PluginPair.topWithExtra;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.testsupport.JarBuilder;

/** What one plugin sees of another, and which versions fit. */
@Timeout(120)
class PluginDependencyTest extends HostFixture {
    @Test
    void aDependentUsesExportedTypesFromItsParentLayer() throws Exception {
        top("1.0", base("1.2").writeTo(folder.resolve("z-base.jar"))).writeTo(folder.resolve("a-top.jar"));

        host.installAll(folder);

        assertThat(described("top")).contains("on 1.2");
        assertThat(plugin("a-top").dependencies()).containsExactly(plugin("z-base"));
        try (Lease lease = host.lease()) {
            Class<?> top = rule(lease, "top").orElseThrow().getClass();
            Class<?> base = rule(lease, "base").orElseThrow().getClass();
            assertThat(top.getModule().getLayer().parents())
                    .containsExactly(base.getModule().getLayer());
            assertThatThrownBy(() -> top.getClassLoader().loadClass(base.getName()))
                    .isInstanceOf(ClassNotFoundException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachKeepsItsOwnVersionOfALibrary(boolean modular) throws Exception {
        Path base = base("1.0", "requires lib;", "lib.Lib.text()")
                .against(library("one", modular, "base/lib.jar"))
                .writeTo(folder.resolve("base/base.jar"));
        top("1.0", base, "requires lib;", "lib.Lib.text()")
                .against(library("two", modular, "top/lib.jar"))
                .writeTo(folder.resolve("top/top.jar"));

        host.installAll(folder);

        assertThat(failures()).isEmpty();
        assertThat(described("base")).contains("one");
        assertThat(described("top")).contains("two");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLibraryIsSharedOnlyIfItIsPassedOn(boolean passedOn) throws Exception {
        Path library = library("one", true, "base/lib.jar");
        Path base = base("1.0", passedOn ? "requires transitive lib;" : "requires lib;", "\"\"")
                .against(library)
                .writeTo(folder.resolve("base/base.jar"));
        top("2.0", base, passedOn ? "" : "requires lib;", "lib.Lib.text()")
                .against(library)
                .writeTo(folder.resolve("top.jar"));

        host.installAll(folder);

        assertThat(described("top").orElse(plugin("top").reason()))
                .contains(passedOn ? "one" : "a private library of base 1.0");
    }

    @Test
    void aPluginMayOnlyExport() throws Exception {
        JarBuilder.modularRule("acme", "lib.Lib.text()", "requires lib;")
                .against(library("shared", true, "lib.jar"))
                .writeTo(folder.resolve("acme.jar"));

        host.installAll(folder);

        assertThat(failures()).isEmpty();
        assertThat(described("acme")).contains("shared");
    }

    @Test
    void aPlainJarCannotBeRequired() throws Exception {
        Path plain = JarBuilder.plainRule("plain", "\"\"", "").writeTo(folder.resolve("base-1.5.jar"));
        top("2.0", plain, "", "\"\"").writeTo(folder.resolve("top.jar"));

        host.installAll(folder);

        assertThat(plugin("top").reason()).contains("top 2.0", "base 1.5 is a plain jar", "module-info.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.10  |              | on 1.10
            1.1   |              | top 3.0 requires the module base 1.2 or a later 1.x, but the plugin base has 1.1
            2.0   |              | top 3.0 requires the module base 1.2 or a later 1.x, but the plugin base has 2.0
            2.0   | base [1.0,3) | on 2.0
            3.0   | base [1.0,3) | requires the module base [1.0,3), but the plugin base has 3.0
            1.0   | base [1.0,)  | on 1.0
            1.2   | base 1.x     | write each entry as a module and a range
            1.2   | bass [1,2)   | does not require that module
            """)
    void theVersionMustFit(String present, String range, String outcome) throws Exception {
        top("3.0", base("1.2").writeTo(elsewhere.resolve("base.jar")))
                .entry("META-INF/MANIFEST.MF", range == null ? "" : "Pauselens-Requires: " + range + "\n")
                .writeTo(folder.resolve("top.jar"));
        base(present).writeTo(folder.resolve("base.jar"));

        host.installAll(folder);

        assertThat(described("top").orElse(plugin("top").reason())).contains(outcome);
        assertThat(described("base")).contains(present);
    }

    @Test
    void aCycleFailsBothAndNamesThem() throws Exception {
        Path stub = new JarBuilder().version("2.0").module("module top {}").writeTo(elsewhere.resolve("top.jar"));
        base("1.0", "requires top;", "\"\"").against(stub).writeTo(folder.resolve("base.jar"));
        top("2.0", base("1.0").writeTo(elsewhere.resolve("base.jar"))).writeTo(folder.resolve("top.jar"));

        host.installAll(folder);

        assertThat(plugin("base").reason()).contains("cycle: base 1.0 requires top 2.0 requires base 1.0");
        assertThat(plugin("top").reason()).contains("cycle: top 2.0 requires base 1.0 requires top 2.0");
    }

    @Test
    void aDependencyFindsTheServicesOfItsDependentsWhileTheyAreThere() throws Exception {
        Path base = base("1.0", "uses base.Extra;", "base.Base.extras()").writeTo(folder.resolve("base.jar"));
        Path top = topWithExtra("1.0", base).writeTo(folder.resolve("top.jar"));

        host.installAll(folder);
        assertThat(described("base")).contains("[extra]");

        plugin("top").uninstall();
        assertThat(described("base")).contains("[]");
        assertThat(host.findLeaks()).isEmpty();

        started(top).update();
        assertThat(described("base")).contains("[extra]");
        assertThat(host.findLeaks()).isEmpty();
        assertThat(failures()).isEmpty();
    }

    @Test
    void aDependentFindsTheServicesOfItsDependency() throws Exception {
        Path base = base("1.0", "provides base.Extra with base.rule.Word;", "\"\"")
                .source(
                        "package base.rule; public class Word implements base.Extra { public String word() { return \"own\"; } }")
                .writeTo(folder.resolve("base.jar"));
        String lookUp =
                "java.util.ServiceLoader.load(base.Extra.class, getClass().getClassLoader()).findFirst().get().word()";
        top("1.0", base, "uses base.Extra;", lookUp).writeTo(folder.resolve("top.jar"));

        host.installAll(folder);

        assertThat(failures()).isEmpty();
        assertThat(described("top")).contains("own");
    }

    @Test
    void aProviderOfItsServiceThatFailsLeavesAPluginWorking() throws Exception {
        Path base = base("1.0", "uses base.Extra;", "base.Base.extras()").writeTo(folder.resolve("base.jar"));
        top("1.0", base, "provides base.Extra with top.Word;", "\"\" + 1 / Integer.parseInt(\"0\")")
                .source(
                        "package top; public class Word implements base.Extra { public String word() { return \"\"; } }")
                .writeTo(folder.resolve("top.jar"));

        host.installAll(folder);

        assertThat(host.plugins()).extracting(Plugin::state).containsExactly(State.ACTIVE, State.FAILED);
        assertThat(described("base")).contains("[]");
    }

    @Test
    void theNewerOfTwoVersionsWins() throws Exception {
        base("1.10").writeTo(folder.resolve("base-1.10.jar"));
        base("1.9").writeTo(folder.resolve("base-1.9.jar"));
        base("1.2").writeTo(folder.resolve("another-name.jar"));

        host.installAll(folder);

        assertThat(described("base")).contains("1.10");
        assertThat(failures()).isEmpty();
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.message().contains("is left out"));
    }

    private Path library(String text, boolean modular, String file) throws IOException {
        JarBuilder jar = new JarBuilder()
                .source("package lib; public class Lib { public static String text() { return \"" + text + "\"; } }");
        return (modular ? jar.module("module lib { exports lib; }") : jar).writeTo(folder.resolve(file));
    }
}
