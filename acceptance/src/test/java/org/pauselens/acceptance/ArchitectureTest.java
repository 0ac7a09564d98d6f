package org.pauselens.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows of docs/architecture.md, held against the packaged jars. */
class ArchitectureTest {
    private static JavaClasses product;
    private static String[] exported;

    @BeforeAll
    static void importJars() throws IOException {
        List<JarFile> jars = new ArrayList<>();
        for (Path jar : Installation.jars()) {
            jars.add(new JarFile(jar.toFile()));
        }
        product = new ClassFileImporter().importJars(jars);
        for (JarFile jar : jars) {
            jar.close();
        }
        exported = Installation.modules().stream()
                .flatMap(module -> module.exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toArray(String[]::new);
    }

    @ParameterizedTest
    @CsvSource({
        "api, api",
        "histograms, api",
        "phases, api histograms",
        "serializers, api",
        "sources, api",
        "summary, api histograms",
        "diagnoses, api",
        "tuning, api",
        "openj9, api",
        "reports, api",
        "live, api",
        "launcher, api summary"
    })
    void aModuleUsesOnlyTheJdkAndThoseBelowIt(String module, String below) {
        String[] allowed = Stream.concat(
                        Stream.of((module + " " + below).split(" ")).map(name -> "org.pauselens." + name + ".."),
                        Stream.of("java..", "javax..", "jdk..", "com.sun..", "org.jspecify.."))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.pauselens." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(product);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.pauselens.(**)").should().beFreeOfCycles().check(product);
    }

    @Test
    void onlyLiveAttachesOrListens() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.pauselens.live..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("com.sun.tools.attach..", "com.sun.net.httpserver..")
                        .or(resideInAPackage("java..").and(JavaClass.Predicates.simpleNameContaining("Socket"))))
                .check(product);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.pauselens.launcher.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(product);
    }

    @Test
    void everyStaticFieldIsFinal() {
        fields().that().areStatic().should().beFinal().check(product);
    }

    @Test
    void noExportedTypeIsARecordWhichCouldNotGrow() {
        noClasses()
                .that()
                .resideInAnyPackage(exported)
                .and()
                .arePublic()
                .should()
                .beRecords()
                .check(product);
    }
}
