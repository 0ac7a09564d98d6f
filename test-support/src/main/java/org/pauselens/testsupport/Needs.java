package org.pauselens.testsupport;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** What a test needs from the machine. Without it the test is skipped visibly, or fails when {@code CI=true}. */
public final class Needs {
    private Needs() {}

    public static void require(boolean present, String what) {
        if (present) {
            return;
        }
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI needs " + what);
        }
        throw new TestAbortedException("skipped: needs " + what);
    }

    /** The first of the named programs that is on the PATH. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        require(found.isPresent(), names[0] + " on the PATH");
        return found.orElseThrow();
    }

    /**
     * The home of a JDK of one feature release: the running one, {@code JAVA<n>_HOME}, or one under /usr/lib/jvm. A
     * machine need not have a second JDK, so lacking it skips the test in CI too.
     */
    public static Path jdk(int feature) {
        if (Runtime.version().feature() == feature) {
            return Path.of(System.getProperty("java.home"));
        }
        String named = System.getenv("JAVA" + feature + "_HOME");
        if (named != null) {
            return Path.of(named);
        }
        File[] installed = new File("/usr/lib/jvm").listFiles();
        return Stream.of(installed == null ? new File[0] : installed)
                .map(File::toPath)
                .sorted()
                .filter(home -> isJdk(home, feature))
                .findFirst()
                .orElseThrow(() -> new TestAbortedException("skipped: needs JDK " + feature));
    }

    private static boolean isJdk(Path home, int feature) {
        Path release = home.resolve("release");
        try {
            return Files.exists(release)
                    && Files.exists(home.resolve("bin/javac"))
                    && Files.readString(release).matches("(?s).*JAVA_VERSION=\"" + feature + "[.\"].*");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
