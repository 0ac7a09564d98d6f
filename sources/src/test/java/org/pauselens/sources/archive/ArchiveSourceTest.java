package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.log.Host;
import org.pauselens.sources.log.Logs;

class ArchiveSourceTest {
    private static final byte[] FIRST = Logs.unified(1, 0, 2000).getBytes(UTF_8);
    private static final byte[] SECOND = Logs.unified(1, 2000, 2500).getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    void allMembersOfAGzipAreReadEvenFromASlowPipe() throws IOException {
        Input pipe = Input.of(
                "-",
                new SequenceInputStream(new ByteArrayInputStream(gzip(FIRST)), new ByteArrayInputStream(gzip(SECOND))));
        Host host = new Host();
        try (InputStream in = new ArchiveSource().unpack(pipe, host).get(0).open()) {
            assertThat(in.readAllBytes()).hasSize(FIRST.length + SECOND.length);
        }
    }

    @Test
    void aCutOffGzipKeepsWhatWasRead() throws IOException {
        byte[] whole = gzip(FIRST);
        Host host = Host.of(Host.file("gc.log.gz", Arrays.copyOf(whole, whole.length / 2)));
        assertThat(host.pauses()).hasSizeBetween(500, 1500);
        assertThat(host.warnings()).anyMatch(warning -> warning.contains("gc.log.gz is cut off"));
    }

    @Test
    void damageIsRefusedBecauseItMayHaveChangedANumber() throws IOException {
        byte[] gzip = gzip(FIRST);
        gzip[gzip.length - 6] ^= 1;
        assertThatThrownBy(() -> Host.of(Host.file("gc.log.gz", gzip)))
                .hasMessageContaining("gc.log.gz: the compressed data is damaged");
        byte[] zip = zip(Map.of("gc.log", FIRST));
        zip[new String(zip, ISO_8859_1).lastIndexOf("PK\1\2") + 16] ^= 1;
        assertThatThrownBy(() -> Host.of(saved(zip))).hasMessageContaining("wrong checksum");
        assertThatThrownBy(() -> Host.of(saved(Arrays.copyOf(zip, 500)))).hasMessageContaining("the zip is cut off");
    }

    @Test
    void aZipGivesTheSameAsAFileInAnArchiveAndOnAPipe() throws IOException {
        byte[] zip = zip(Map.of(
                "../gc.log",
                SECOND,
                "../gc.log.0.gz",
                gzip(FIRST),
                "notes/",
                new byte[0],
                "__MACOSX/._gc.log",
                new byte[9],
                "é.txt",
                "notes".getBytes(UTF_8)));
        for (Input input : List.of(
                saved(zip), Host.file("logs.zip.gz", gzip(zip)), Input.of("-", new ByteArrayInputStream(zip)))) {
            Host host = Host.of(input);
            assertThat(host.pausesPerRun()).containsExactly(2500);
            assertThat(host.warnings()).singleElement().asString().contains("é.txt: skipped");
        }
        assertThat(folder.toFile().list()).containsExactly("logs.zip");
    }

    @Test
    void tooManyEntriesAreRefused() throws IOException {
        Input file = saved(zip(emptyEntries(ArchiveLimits.ENTRIES + 1)));
        assertThatThrownBy(() -> Host.of(file)).hasMessageContaining("more than 10000 entries");
        Input inner = Host.file("inner.zip", zip(emptyEntries(ArchiveLimits.ENTRIES + 1)));
        assertThatThrownBy(() -> Host.of(inner)).hasMessageContaining("more than 10000 entries");
    }

    @Test
    void aZipOnAPipeMayBeLargerThanABufferCouldBe() throws IOException {
        byte[] noise = new byte[17 << 20];
        new Random(1).nextBytes(noise);
        byte[] zip = zip(Map.of("gc.log", FIRST, "__MACOSX/noise", noise));
        assertThat(Host.of(Input.of("-", new ByteArrayInputStream(zip))).pausesPerRun())
                .containsExactly(2000);
    }

    @Test
    void anUnreadableArchiveAmongOtherFilesMakesTheReadingIncomplete() throws IOException {
        byte[] cut = Arrays.copyOf(zip(Map.of("gc.log", FIRST)), 500);
        try (Unpacked unpacked = Unpacked.of(Host.file("logs.zip", cut).asDiscovered())) {
            assertThat(unpacked.files()).isEmpty();
            assertThat(unpacked.losses).singleElement().asString().startsWith("logs.zip: the zip is cut off");
        }
    }

    @Test
    void expansionOutOfAllProportionIsRefused() throws IOException {
        byte[] member = gzip(new byte[1 << 20]);
        byte[] gigabytes = new String(member, ISO_8859_1).repeat(4096).getBytes(ISO_8859_1);
        assertThatThrownBy(() -> Host.of(Host.file("zeros.gz", gigabytes)))
                .hasMessageContaining("over 256 MB and over 200 times");
        assertThatThrownBy(() -> new ArchiveSource()
                        .unpack(Host.file("zeros.gz.gz", gzip(gigabytes)), new Host())
                        .get(0)
                        .open()
                        .transferTo(OutputStream.nullOutputStream()))
                .hasMessageContaining("over 1 MB and over 20 times");
    }

    @Test
    void aZipIsHeldToTheSizesInItsIndex() throws IOException {
        byte[] zip = zip(Map.of("gc.log", FIRST));
        int size = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        zip[size + 3] = 0x7f;
        assertThatThrownBy(() -> Host.of(saved(zip))).hasMessageContaining("over 256 MB");
        zip[size + 3] = 0;
        zip[size + 2] = 0;
        assertThatThrownBy(() -> Host.of(saved(zip))).hasMessageContaining("longer than the zip's index says");
    }

    @Test
    void otherContainersAreRefusedByName() throws IOException {
        assertThatThrownBy(() -> Host.of(Host.file("gc.bz2", "BZh91AY&SY")))
                .hasMessageStartingWith("gc.bz2: bzip2 files are not read");
        assertThat(Host.of(Host.file("gc.bz2", "BZh91AY&SY").asDiscovered()).warnings())
                .singleElement()
                .asString()
                .contains("bzip2");
    }

    private Input saved(byte[] zip) throws IOException {
        return Input.of(Files.write(folder.resolve("logs.zip"), zip));
    }

    private static Map<String, byte[]> emptyEntries(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> "gc.log." + i, i -> new byte[0]));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return packed.toByteArray();
    }
}
