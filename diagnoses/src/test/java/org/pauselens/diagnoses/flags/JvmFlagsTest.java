package org.pauselens.diagnoses.flags;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Run;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Samples;

class JvmFlagsTest {
    private static final List<String> CURRENT_COLLECTORS = List.of("G1", "Parallel", "Serial");

    private static Optional<String> vet(Run.Builder run, String sentence) {
        return JvmFlags.of(run.build()).vet(sentence);
    }

    private static Run.Builder g1() {
        return Run.builder("gc.log").collector("G1").format("unified");
    }

    /** The kind of each flag, such as "product" or "experimental". */
    private static Map<String, String> flagsOf(Path jdk, String... unlocking) throws Exception {
        List<String> words = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        words.addAll(List.of(unlocking));
        words.addAll(List.of("-XX:+PrintFlagsFinal", "-version"));
        Matcher row = Pattern.compile("(?m)^\\s*\\S+ (\\w+) +:?=[^{]*\\{([^}]*)}")
                .matcher(Command.run(words.toArray()).out());
        Map<String, String> kinds = new HashMap<>();
        while (row.find()) {
            kinds.put(row.group(1), row.group(2));
        }
        return kinds;
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11, 17, 21, 25})
    void theJdkHasEveryFlagThatTheTableGivesIt(int feature) throws Exception {
        Map<String, String> kinds = flagsOf(Needs.jdk(feature), JvmFlags.EXPERIMENTAL, JvmFlags.DIAGNOSTIC);
        for (JvmFlags.FlagSupport flag : JvmFlags.TABLE) {
            // A vendor may leave a collector out, and its flags with it.
            boolean built = flag.collectors().isEmpty()
                    || flag.collectors().stream()
                            .anyMatch(name -> CURRENT_COLLECTORS.contains(name)
                                    || kinds.containsKey(
                                            "Use" + name.replace("GC", "").replace("CMS", "ConcMarkSweep") + "GC"));
            if (built && flag.firstJdk() <= feature && feature <= flag.lastJdk()) {
                assertThat(kinds).containsKey(flag.name());
                String kind = kinds.get(flag.name());
                String unlock = kind.contains("experimental")
                        ? JvmFlags.EXPERIMENTAL
                        : kind.contains("diagnostic") ? JvmFlags.DIAGNOSTIC : "";
                assertThat(flag.unlock()).as(flag.name()).isEqualTo(unlock);
            }
        }
    }

    /** A flag that the table lacks would make its rule throw, perhaps only on a rare log. */
    @Test
    void theTableHoldsExactlyTheFlagsThatTheCompiledRulesName() throws IOException {
        Path classes = Samples.root().resolve("diagnoses/target/classes");
        List<String> arguments = new ArrayList<>(List.of("-v", "-p"));
        try (Stream<Path> files = Files.walk(classes)) {
            files.map(Path::toString)
                    .filter(name -> name.endsWith(".class") && !name.contains("JvmFlags"))
                    .forEach(arguments::add);
        }
        StringWriter constants = new StringWriter();
        PrintWriter out = new PrintWriter(constants);
        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new)))
                .isZero();
        Set<String> named = new TreeSet<>();
        Pattern.compile("-XX:[+-]?(\\w+)")
                .matcher(constants.toString())
                .results()
                .forEach(flag -> named.add(flag.group(1)));
        assertThat(JvmFlags.TABLE).extracting(JvmFlags.FlagSupport::name).containsExactlyInAnyOrderElementsOf(named);
    }

    @Test
    void adviceIsDroppedIfTheJdkOrTheCollectorLacksAFlag() {
        assertThat(vet(g1().jdkFeature(25), "Add -XX:+UseCompactObjectHeaders."))
                .isPresent();
        assertThat(vet(g1().jdkFeature(21), "Add -XX:+UseCompactObjectHeaders."))
                .isEmpty();
        assertThat(vet(g1().jdkFeature(21), "Raise -XX:ConcGCThreads or -XX:SoftMaxHeapSize."))
                .isEmpty();
    }

    @Test
    void anUnknownJdkGetsOnlyFlagsThatEveryCandidateHas() {
        assertThat(vet(g1(), "Add -XX:-G1UseAdaptiveIHOP.")).isPresent();
        assertThat(vet(g1().format("legacy"), "Add -XX:-G1UseAdaptiveIHOP.")).isEmpty();
        assertThat(vet(g1(), "Add -XX:-UseBiasedLocking.")).isEmpty();
    }

    @Test
    void adviceIsDroppedIfItsSwitchIsAlreadySoSet() {
        assertThat(vet(g1().flags(Map.of("AlwaysPreTouch", "true")), "Add -XX:+AlwaysPreTouch."))
                .isEmpty();
        assertThat(vet(g1().flags(Map.of("AlwaysPreTouch", "false")), "Add -XX:+AlwaysPreTouch."))
                .isPresent();
    }

    @Test
    void aLockedFlagComesWithItsKey() {
        assertThat(vet(g1(), "Lower -XX:G1NewSizePercent."))
                .contains("Lower -XX:G1NewSizePercent. Put -XX:+UnlockExperimentalVMOptions first.");
    }
}
