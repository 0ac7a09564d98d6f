package org.pauselens.testsupport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Rule;

/** Compiles sources against the API and packs them into a real jar. */
public final class JarBuilder {
    private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
    private static final Pattern TYPE = Pattern.compile("(?:class|interface) (\\w+)");

    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, byte[]> entries = new TreeMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private Path api = locationOf(Provider.class);
    private final List<Object> options = new ArrayList<>();
    private boolean compiled;

    /** The source of a rule that finds nothing. Its description is the given expression; members may follow. */
    public static String rule(String className, String name, String description, String members) {
        int dot = className.lastIndexOf('.');
        return """
                package %s;
                import org.pauselens.api.spi.*;
                public class %s implements Rule {
                    public String name() { return "%s"; }
                    public String description() { return %s; }
                    public Check start(RuleContext context) { return summary -> Verdict.clear(); }
                    %s
                }
                """.formatted(className.substring(0, dot), className.substring(dot + 1), name, description, members);
    }

    /** A plain jar with one {@link #rule}, in the class {@code acme.Check}. */
    public static JarBuilder plainRule(String name, String description, String members) {
        return new JarBuilder()
                .source(rule("acme.Check", name, description, members))
                .service(Rule.class, "acme.Check");
    }

    /** The module {@code acme} with one {@link #rule}, and further directives. */
    public static JarBuilder modularRule(String name, String description, String directives) {
        return new JarBuilder()
                .source(rule("acme.Check", name, description, ""))
                .module(
                        "module acme { requires org.pauselens.api; provides org.pauselens.api.spi.Rule with acme.Check; "
                                + directives + " }");
    }

    /** The jar or folder that a class was loaded from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs one of the JDK's tools, which must succeed. */
    public static void tool(String name, Object... words) {
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output);
        String[] arguments = Stream.of(words).map(String::valueOf).toArray(String[]::new);
        if (ToolProvider.findFirst(name).orElseThrow().run(printer, printer, arguments) != 0) {
            throw new AssertionError(name + " failed: " + output);
        }
    }

    public JarBuilder source(String code) {
        Matcher packageName = PACKAGE.matcher(code);
        Matcher type = TYPE.matcher(code);
        if (!type.find()) {
            throw new IllegalArgumentException("no class in " + code);
        }
        String folder = packageName.find() ? packageName.group(1).replace('.', '/') + "/" : "";
        sources.put(folder + type.group(1) + ".java", code);
        return this;
    }

    public JarBuilder module(String declaration) {
        sources.put("module-info.java", declaration);
        return this;
    }

    /** Records a version in the module's descriptor. */
    public JarBuilder version(String version) {
        options.addAll(List.of("--module-version", version));
        return this;
    }

    public JarBuilder service(Class<?> service, String... providers) {
        return entry("META-INF/services/" + service.getName(), String.join("\n", providers));
    }

    public JarBuilder entry(String name, String text) {
        return entry(name, text.getBytes(UTF_8));
    }

    public JarBuilder entry(String name, byte[] bytes) {
        entries.put(name, bytes.clone());
        return this;
    }

    /** Compiles against these jars too. */
    public JarBuilder against(Path... jars) {
        libraries.addAll(List.of(jars));
        return this;
    }

    /** Compiles against another copy of the API. */
    public JarBuilder api(Path jar) {
        api = jar;
        return this;
    }

    /** The bytes of an entry, compiled ones included. */
    public byte[] bytes(String name) throws IOException {
        compile();
        return Objects.requireNonNull(entries.get(name), name).clone();
    }

    /** Writes the jar, in place if there is one. The sources are compiled only the first time. */
    public Path writeTo(Path jar) throws IOException {
        compile();
        Files.createDirectories(jar.toAbsolutePath().getParent());
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return jar;
    }

    private void compile() throws IOException {
        if (compiled || sources.isEmpty()) {
            return;
        }
        Path work = Files.createTempDirectory("jar");
        try {
            Path classes = work.resolve("classes");
            String path = Stream.concat(Stream.of(api), libraries.stream())
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
            List<Object> words = new ArrayList<>(List.of("-proc:none", "-source", 17, "-target", 17, "-d", classes));
            words.addAll(options);
            words.addAll(
                    sources.containsKey("module-info.java") ? List.of("-cp", work, "-p", path) : List.of("-cp", path));
            for (Map.Entry<String, String> source : sources.entrySet()) {
                Path file = work.resolve("src").resolve(source.getKey());
                Files.createDirectories(file.getParent());
                words.add(Files.writeString(file, source.getValue()));
            }
            tool("javac", words.toArray());
            for (Path file : tree(classes)) {
                if (Files.isRegularFile(file)) {
                    String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
                    entries.put(name, Files.readAllBytes(file));
                }
            }
            compiled = true;
        } finally {
            for (Path file : tree(work)) {
                Files.delete(file);
            }
        }
    }

    private static List<Path> tree(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
