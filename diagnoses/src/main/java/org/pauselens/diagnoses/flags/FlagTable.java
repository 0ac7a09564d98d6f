package org.pauselens.diagnoses.flags;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The flags of real JDKs, from {@code flags.tsv}. The table is searched as text, because a report asks about a handful of its
 * 1,300 flags.
 */
final class FlagTable {
    /** A flag's stage of life. An obsolete flag is accepted and ignored; a refused one stops the JVM. */
    enum Stage {
        LIVE,
        DEPRECATED,
        OBSOLETE,
        REFUSED
    }

    /** One flag in one release. A column without a value is a dash. */
    record FlagRow(Stage stage, String lock, String range, String defaults) {
        static final FlagRow REFUSED = new FlagRow(Stage.REFUSED, NONE, NONE, NONE);

        boolean works() {
            return stage == Stage.LIVE || stage == Stage.DEPRECATED;
        }

        /** The column is one value, or a list such as "G1=true Serial=false". */
        String defaultUnder(String collector) {
            for (String part : defaults.split(" ", -1)) {
                if (!part.contains("=") || part.startsWith(collector + "=")) {
                    return part.substring(part.indexOf('=') + 1);
                }
            }
            return NONE;
        }
    }

    static final String NONE = "-";

    private static final String TEXT = load();
    private static final NavigableSet<Integer> RELEASES =
            releasesIn(TEXT.substring(TEXT.indexOf("JDK ") + 4, TEXT.indexOf('\n')));

    private FlagTable() {}

    private static String load() {
        try (InputStream in = Objects.requireNonNull(FlagTable.class.getResourceAsStream("flags.tsv"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static NavigableSet<Integer> releasesIn(String column) {
        NavigableSet<Integer> releases = new TreeSet<>();
        for (String release : column.split(" ", -1)) {
            releases.add(Integer.valueOf(release));
        }
        return releases;
    }

    /** The listed releases that stand for a span: those in it, and the neighbours of an end that is not listed. */
    static NavigableSet<Integer> releasesAround(int first, int last) {
        return RELEASES.subSet(
                Objects.requireNonNullElse(RELEASES.floor(first), RELEASES.first()),
                true,
                Objects.requireNonNullElse(RELEASES.ceiling(last), RELEASES.last()),
                true);
    }

    static int newestRelease() {
        return RELEASES.last();
    }

    static FlagRow row(String flag, int release) {
        String start = "\n" + flag + "\t";
        for (int at = TEXT.indexOf(start); at >= 0 && TEXT.startsWith(start, at); at = TEXT.indexOf('\n', at + 1)) {
            String[] columns =
                    TEXT.substring(at + 1, TEXT.indexOf('\n', at + 1)).split("\t", -1);
            if (releasesIn(columns[1]).contains(release)) {
                return new FlagRow(
                        Stage.valueOf(columns[2].toUpperCase(Locale.ROOT)), columns[3], columns[4], columns[5]);
            }
        }
        return FlagRow.REFUSED;
    }

    static Stream<String> names() {
        return TEXT.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring(0, line.indexOf('\t')))
                .distinct();
    }
}
