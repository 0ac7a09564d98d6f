package org.pauselens.testsupport;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The project's own samples, and the larger set in {@code ../shared} beside the checkout. */
public final class Samples {
    /** A manifest's row. A figure is absent where there is no right number. */
    public record Expected(Path path, Map<String, String> columns) {
        public Optional<String> text(String column) {
            return Optional.ofNullable(columns.get(column)).filter(value -> !value.equals("-"));
        }

        public Optional<Double> number(String column) {
            return text(column).map(Double::valueOf);
        }

        @Override
        public String toString() {
            return String.valueOf(columns.get("path"));
        }
    }

    private Samples() {}

    /** The root of the checkout. */
    public static Path root() {
        return Path.of(requireNonNull(System.getProperty("pauselens.root"), "pauselens.root is set by the build"));
    }

    /** A file under the project's {@code samples}. */
    public static Path own(String path) {
        return root().resolve("samples").resolve(path);
    }

    /** A file under {@code ../shared}; see {@link Needs} for what happens without that folder. */
    public static Path shared(String path) {
        Path shared = root().resolveSibling("shared");
        Needs.require(Files.isDirectory(shared.resolve("samples")), "the samples in ../shared");
        return shared.resolve(path);
    }

    /** The rows of the manifest of {@code recorded} or {@code public}. Call it from a test or a test factory. */
    public static List<Expected> manifest(String set) throws IOException {
        Path folder = shared("samples/" + set);
        List<String> lines = Files.readAllLines(folder.resolve("manifest.tsv"));
        String[] header = lines.get(0).split("\t", -1);
        List<Expected> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Map<String, String> columns = new HashMap<>();
            for (int i = 0; i < cells.length; i++) {
                columns.put(header[i], cells[i]);
            }
            rows.add(new Expected(folder.resolve(cells[0]), columns));
        }
        return rows;
    }

    /** A file's bytes, decompressed if its name ends in {@code .gz}. */
    public static byte[] bytes(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return in.readAllBytes();
        }
    }
}
