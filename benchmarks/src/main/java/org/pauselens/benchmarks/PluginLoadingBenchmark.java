package org.pauselens.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.pauselens.api.spi.Rule;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;

/**
 * Loads the same 50 jars with pauselens and with PF4J, each time in a new JVM, and times it from before the host exists
 * until every plugin's provider has been made. Each host has only the jars that it needs for that, so neither has
 * providers of its own. Only pauselens takes private copies and resolves modules.
 */
public final class PluginLoadingBenchmark {
    private static final int PLUGINS = 50;
    private static final int ROUNDS = 25;

    private PluginLoadingBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path plugins = generate(Path.of("benchmarks/target/plugin-loading"));
        long[] ours = new long[ROUNDS];
        long[] theirs = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = nanosIn(WithPauselens.class, "pauselens-launcher", plugins);
            theirs[round] = nanosIn(WithPf4j.class, "pf4j|java-semver|slf4j-api|slf4j-nop", plugins);
        }
        Arrays.sort(ours);
        Arrays.sort(theirs);
        System.out.printf(
                "Loading %d plugins, %d new JVMs each (the goal is a ratio of at most 1.4)%n", PLUGINS, ROUNDS);
        print("best", ours[0], theirs[0]);
        print("median", ours[ROUNDS / 2], theirs[ROUNDS / 2]);
    }

    private static void print(String label, long ourNanos, long theirNanos) {
        System.out.printf(
                Locale.ROOT,
                "%-7s pauselens %6.1f ms   PF4J %6.1f ms   ratio %.2f%n",
                label,
                ourNanos / 1e6,
                theirNanos / 1e6,
                (double) ourNanos / theirNanos);
    }

    private static long nanosIn(Class<?> main, String hostJars, Path plugins) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().matches("classes|(pauselens-api|" + hostJars + ")-.*"))
                .collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(java, "-cp", classPath, main.getName(), plugins.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(main.getSimpleName() + " failed");
        }
        return Long.parseLong(output.strip());
    }

    /** Each jar declares its rule in the way of both hosts. */
    private static Path generate(Path work) throws IOException {
        List<String> javac = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", work.toString()));
        Path plugins = Files.createDirectories(work.resolve("plugins"));
        for (int i = 0; i < PLUGINS; i++) {
            Path source = Files.createDirectories(work.resolve("p" + i)).resolve("Quiet.java");
            Files.writeString(source, """
                    package p%d;
                    import org.pauselens.api.spi.*;
                    @org.pf4j.Extension
                    public class Quiet implements Rule {
                        public String name() { return "quiet-%d"; }
                        public Check start(RuleContext context) { return summary -> Verdict.clear(); }
                    }
                    """.formatted(i, i));
            javac.add(source.toString());
        }
        if (ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac.toArray(String[]::new))
                != 0) {
            throw new IOException("the plugins do not compile");
        }
        for (int i = 0; i < PLUGINS; i++) {
            String manifest = "Manifest-Version: 1.0\nPlugin-Id: p" + i + "\nPlugin-Version: 1.0.0\n";
            try (JarOutputStream jar = new JarOutputStream(
                    Files.newOutputStream(plugins.resolve("p" + i + "-1.0.0.jar")),
                    new Manifest(new ByteArrayInputStream(manifest.getBytes(UTF_8))))) {
                for (String listing : List.of("META-INF/extensions.idx", "META-INF/services/" + Rule.class.getName())) {
                    jar.putNextEntry(new ZipEntry(listing));
                    jar.write(("p" + i + ".Quiet\n").getBytes(UTF_8));
                }
                jar.putNextEntry(new ZipEntry("p" + i + "/Quiet.class"));
                Files.copy(work.resolve("p" + i + "/Quiet.class"), jar);
            }
        }
        return plugins;
    }

    private static void report(List<Rule> rules, long nanos) {
        long loaded =
                rules.stream().filter(rule -> rule.name().startsWith("quiet-")).count();
        if (loaded != PLUGINS) {
            throw new IllegalStateException("loaded " + loaded + " plugins of " + PLUGINS);
        }
        System.out.println(nanos);
    }

    /** One measurement of pauselens. */
    public static final class WithPauselens {
        private WithPauselens() {}

        public static void main(String[] args) throws IOException {
            long startNanos = System.nanoTime();
            try (PluginHost host = PluginHost.create()) {
                host.installAll(Path.of(args[0]));
                try (Lease lease = host.lease()) {
                    report(lease.providers(Rule.class), System.nanoTime() - startNanos);
                }
            }
        }
    }

    /** One measurement of PF4J. */
    public static final class WithPf4j {
        private WithPf4j() {}

        public static void main(String[] args) {
            long startNanos = System.nanoTime();
            PluginManager manager = new JarPluginManager(Path.of(args[0]));
            manager.loadPlugins();
            manager.startPlugins();
            report(manager.getExtensions(Rule.class), System.nanoTime() - startNanos);
        }
    }
}
