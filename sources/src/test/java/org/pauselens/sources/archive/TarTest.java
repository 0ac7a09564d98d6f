package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pauselens.sources.archive.ArchiveSourceTest.gzip;
import static org.pauselens.sources.archive.ArchiveSourceTest.zip;
import static org.pauselens.sources.archive.TarBuilder.put;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.log.Host;
import org.pauselens.sources.log.Logs;

class TarTest {
    private static final byte[] FIRST = Logs.unified(1, 0, 2000).getBytes(UTF_8);
    private static final byte[] SECOND = Logs.unified(1, 2000, 2500).getBytes(UTF_8);
    private static final byte[] TEXT = "text".getBytes(UTF_8);

    @Test
    void aRotatedSetIsOneRunHoweverTheTarArrives(@TempDir Path folder) throws IOException {
        byte[] tar = new TarBuilder()
                .file("logs/gc.log", SECOND)
                .file("logs/gc.log.0.gz", gzip(FIRST))
                .finish();
        byte[] zipInTar = new TarBuilder()
                .file("logs.zip", zip(Map.of("gc.log", SECOND, "gc.log.0", FIRST)))
                .finish();
        for (Input input : List.of(
                Input.of(Files.write(folder.resolve("a.tar"), tar)),
                Input.of(Files.write(folder.resolve("a.tgz"), gzip(tar))),
                Input.of("-", new ByteArrayInputStream(tar)),
                Input.of("-", new ByteArrayInputStream(gzip(tar))),
                Host.file("a.zip", zip(Map.of("a.tgz", gzip(tar)))),
                Host.file("b.tgz", gzip(zipInTar)))) {
            Host host = Host.of(input);
            assertThat(host.pausesPerRun()).as(input.name()).containsExactly(2500);
            assertThat(host.warnings()).isEmpty();
        }
    }

    @Test
    void readsLongNamesAndSizesInEveryForm() throws IOException {
        String folder = "é".repeat(70);
        byte[] tar = new TarBuilder()
                .entry("ustar", '0', TEXT, header -> put(header, 345, folder))
                .entry("././@LongLink", 'L', folder + "/gnu\0")
                .file("short", TEXT)
                .pax("mtime=1.5", "comment=two\nlines", "path=" + folder + "/pax", "size=4")
                .entry("short", '0', TEXT, header -> put(header, 124, "00000000000"))
                .entry("./binary", '0', TEXT, header -> {
                    put(header, 257, "ustar  \0");
                    put(header, 345, "14000000000"); // GNU tar's time of access
                    Arrays.fill(header, 124, 136, (byte) 0);
                    header[124] = (byte) 0x80;
                    header[135] = 4;
                })
                .finish();
        assertThat(whole(tar))
                .containsOnlyKeys("a/" + folder + "/ustar", "a/" + folder + "/gnu", "a/" + folder + "/pax", "a/binary")
                .allSatisfy((name, text) -> assertThat(text).isEqualTo("text"));
    }

    @Test
    void passesOverAllThatIsNoRegularFile() throws IOException {
        byte[] tar = new TarBuilder()
                .entry("pax_global_header", 'g', "13 comment=a\n")
                .entry("logs/", '5', "")
                .entry("././@LongLink", 'K', "target\0")
                .entry("logs/soft", '2', "")
                .entry("logs/hard", '1', new byte[0], header -> put(header, 124, "00000001000"))
                .file("logs/gc.log", TEXT)
                .entry("logs/null", '3', "")
                .file("logs/._gc.log", "attributes")
                .finish();
        assertThat(whole(tar)).isEqualTo(Map.of("a/logs/gc.log", "text"));
    }

    @Test
    void givesASparseFileWithoutItsHoles() throws IOException {
        String map = "1\n1048576\n4\n";
        byte[] tar = new TarBuilder()
                .pax("GNU.sparse.major=1", "GNU.sparse.minor=0", "GNU.sparse.name=pax.log")
                .file("GNUSparseFile.0/pax.log", map + "\0".repeat(512 - map.length()) + "text")
                .entry("gnu.log", 'S', ("\0".repeat(512) + "text").getBytes(UTF_8), header -> {
                    put(header, 257, "ustar  \0");
                    put(header, 124, "00000000004");
                    header[482] = 1;
                })
                .finish();
        assertThat(whole(tar)).isEqualTo(Map.of("a/pax.log", "text", "a/gnu.log", "text"));
    }

    @Test
    void readsAnArchiveThatWasAppendedToAnother() throws IOException {
        TarBuilder tar = new TarBuilder().file("one", TEXT);
        tar.finish();
        assertThat(whole(tar.file("two", TEXT).finish())).containsOnlyKeys("a/one", "a/two");
    }

    @Test
    void aCutAnywhereGivesWhatIsThereAndIsReported() throws IOException {
        String text = "0123456789".repeat(60);
        byte[] tar = new TarBuilder()
                .file("one", text)
                .pax("path=two")
                .file("2", text)
                .finish();
        for (int length = 513; length < tar.length - 512; length += 73) {
            try (Unpacked cut = Unpacked.of(Host.file("a", Arrays.copyOf(tar, length)))) {
                assertThat(cut.losses).singleElement().asString().startsWith("a: the tar file is cut off");
                assertThat(cut.files()).containsEntry("a/one", text.substring(0, Math.min(600, length - 512)));
            }
        }
    }

    @Test
    void aCutOffTarGzKeepsItsPauses() throws IOException {
        byte[] packed = gzip(new TarBuilder().file("gc.log", FIRST).finish());
        Host host = Host.of(Host.file("a.tgz", Arrays.copyOf(packed, packed.length / 2)));
        assertThat(host.pauses()).hasSizeBetween(500, 1500);
        assertThat(host.warnings()).anyMatch(warning -> warning.contains("cut off in gc.log"));
    }

    @Test
    void aDamagedHeaderCostsItsOwnEntryAndIsReported() throws IOException {
        byte[] tar = new TarBuilder()
                .file("one", TEXT)
                .file("two", TEXT)
                .file("three", TEXT)
                .finish();
        tar[1024 + 130] ^= 1;
        try (Unpacked damaged = Unpacked.of(Host.file("a", tar))) {
            assertThat(damaged.files()).containsOnlyKeys("a/one", "a/three");
            assertThat(damaged.losses).singleElement().asString().contains("damaged at byte 1024");
        }
    }

    @Test
    void aTarGzIsOpenedNoMoreOftenForHavingManyEntries() throws IOException {
        byte[] packed = gzip(files(3000));
        AtomicInteger opened = new AtomicInteger();
        Input input = Input.of("a", () -> {
            opened.incrementAndGet();
            return new ByteArrayInputStream(packed);
        });
        try (Unpacked unpacked = Unpacked.of(input)) {
            assertThat(unpacked.files()).hasSize(3000).containsEntry("a/2999", "2999");
        }
        assertThat(opened).hasValueLessThanOrEqualTo(3);
    }

    @Test
    void refusesWhatIsPastALimit() throws IOException {
        assertThatThrownBy(() -> whole(files(ArchiveLimits.ENTRIES + 1)))
                .hasMessageContaining("more than 10000 entries");
        assertThatThrownBy(() -> whole(
                        new TarBuilder().pax("comment=" + "x".repeat(1 << 20)).finish()))
                .hasMessageContaining("more than 1 MB of attributes");
        assertThatThrownBy(() -> whole(new TarBuilder()
                        .pax("path=" + "x".repeat(5000))
                        .file("x", TEXT)
                        .finish()))
                .hasMessageContaining("more than 4096 characters");
    }

    @Test
    void archivesInATarGzAreHeldTogetherToTheLimitForNestedOnes() throws IOException {
        byte[] zeros =
                new String(gzip(new byte[1 << 20]), ISO_8859_1).repeat(200).getBytes(ISO_8859_1);
        TarBuilder tar = new TarBuilder();
        for (int i = 0; i < 20; i++) {
            tar.file(i + ".gz", zeros);
        }
        byte[] packed = gzip(tar.finish());
        assertThatThrownBy(() -> Unpacked.of(Input.of("-", new ByteArrayInputStream(packed))))
                .hasMessageContaining("over 1 MB and over 20 times");
    }

    private static byte[] files(int count) {
        TarBuilder tar = new TarBuilder();
        for (int i = 0; i < count; i++) {
            tar.file(Integer.toString(i), Integer.toString(i));
        }
        return tar.finish();
    }

    private static Map<String, String> whole(byte[] tar) throws IOException {
        try (Unpacked unpacked = Unpacked.of(Host.file("a", tar))) {
            assertThat(unpacked.losses).isEmpty();
            return unpacked.files();
        }
    }
}
