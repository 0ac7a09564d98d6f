package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;

/** The shortest tuning that starts a JVM with other flags, to show that a form of the product has all it needs. */
final class ShortTuning {
    private ShortTuning() {}

    /** Takes a process that would start the product without arguments. */
    static void check(ProcessBuilder product) throws Exception {
        List<String> words = new ArrayList<>(product.command());
        words.addAll(List.of("tune", "--objective", "footprint", "--runs", "4", "--"));
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of(
                "-XX:+UseSerialGC",
                "-Xmx2g",
                "-cp",
                JarBuilder.locationOf(TunedProgram.class).toString()));
        words.addAll(List.of(TunedProgram.class.getName(), "idle"));

        Command done = Command.run(product.command(words));

        assertThat(done.status()).as(done.err()).isZero();
        assertThat(done.out()).contains("A smaller heap was found and confirmed");
    }
}
