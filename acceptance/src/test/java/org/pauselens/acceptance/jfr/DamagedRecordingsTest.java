package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.InputException;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedRecordingsTest {
    @TempDir
    Path folder;

    private RecordedRun whole;
    private List<byte[]> chunks;

    @BeforeEach
    void convert() throws IOException {
        whole = Runs.convert(Samples.own("g1.log"), folder.resolve("whole.jfr"), 8_000)
                .get(0);
        chunks = Runs.chunks(Files.readAllBytes(folder.resolve("whole.jfr")));
        assertThat(chunks).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 68, 5000})
    void aCutFileGivesItsWholeChunksAndAWarning(int bytesOfFourth) throws IOException {
        byte[] three = Runs.join(chunks.subList(0, 3));
        byte[] cut = Arrays.copyOf(Runs.join(chunks), three.length + bytesOfFourth);

        for (List<RecordedRun> runs : List.of(Runs.read(cut), Runs.read(Files.write(folder.resolve("cut.jfr"), cut)))) {
            assertThat(runs.get(0).pauses())
                    .isNotEmpty()
                    .isEqualTo(Runs.read(three).get(0).pauses());
            assertThat(runs.get(0).warnings()).anyMatch(text -> text.contains("byte " + three.length + " is cut off"));
        }
    }

    @Test
    void aFileCutBetweenChunksSaysSo() throws IOException {
        assertThat(Runs.read(Runs.join(chunks.subList(0, 2))).get(0).warnings())
                .anyMatch(text -> text.contains("stops before the end"));
        assertThat(Runs.read(Runs.join(chunks.subList(2, chunks.size()))).get(0).warnings())
                .anyMatch(text -> text.contains("lacks the start"));
    }

    @Test
    void aCutArchiveGivesItsWholeChunks() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(Runs.join(chunks));
        }

        RecordedRun run = Runs.read(Arrays.copyOf(zipped.toByteArray(), zipped.size() * 2 / 3))
                .get(0);

        assertThat(run.pauses())
                .isNotEmpty()
                .isEqualTo(whole.pauses().subList(0, run.pauses().size()));
        assertThat(run.warnings()).isNotEmpty();
        assertThat(Runs.read(zipped.toByteArray()).get(0).events()).isEqualTo(whole.events());
    }

    @Test
    void anUnfinishedChunkIsNotWaitedFor() throws IOException {
        chunks.get(2)[64] = 3;

        assertThat(Runs.read(Runs.join(chunks.subList(0, 3))).get(0).warnings())
                .anyMatch(text -> text.contains("unfinished"));
        assertThatThrownBy(() -> Runs.read(chunks.get(2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("JFR.dump");
    }

    @Test
    void aDamagedChunkCostsOnlyItself() throws IOException {
        Arrays.fill(chunks.get(2), 68, 200, (byte) 0);

        RecordedRun run = Runs.read(Runs.join(chunks)).get(0);

        assertThat(run.warnings()).anyMatch(text -> text.contains("is damaged"));
        assertThat(run.events(Gap.class)).hasSize(1);
        assertThat(Runs.nanos(run)).hasSizeLessThan(whole.pauses().size()).endsWith(last(Runs.nanos(whole)));
    }

    @Test
    void chunksInFilesOfTheirOwnAreOneRun() throws IOException {
        Path repository = Files.createDirectory(folder.resolve("repository"));
        for (int i = 0; i < chunks.size(); i++) {
            Files.write(repository.resolve((1000 + i) + ".jfr"), chunks.get(i));
        }

        assertThat(Runs.read(repository)).extracting(RecordedRun::events).containsExactly(whole.events());
    }

    @Test
    void refusesAnOldFormatAndAChunkPastTheLimit() {
        byte[] old = chunks.get(0).clone();
        ByteBuffer.wrap(old).putShort(4, (short) 0).putShort(6, (short) 9);
        ByteBuffer.wrap(chunks.get(0)).putLong(8, 1L << 40);

        assertThatThrownBy(() -> Runs.read(old))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("format 0.9");
        assertThatThrownBy(() -> Runs.read(chunks.get(0)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("1 GiB");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void changedBytesGiveARunOrAnInputError(boolean real) throws IOException {
        byte[] good =
                real ? Files.readAllBytes(Samples.shared("samples/recorded/collectors/jdk11-g1.jfr")) : chunks.get(1);
        Random random = new Random(4);
        int refused = 0;
        for (int trial = 0; trial < Integer.getInteger("jfr.trials", 100); trial++) {
            byte[] bad = good.clone();
            for (int changes = 1 + random.nextInt(6); changes > 0; changes--) {
                bad[4 + random.nextInt(trial % 5 == 0 ? 64 : bad.length - 4)] = (byte) random.nextInt();
            }
            try {
                assertThat(Runs.read(bad)).as("trial " + trial).allMatch(RecordedRun::ended);
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith("stream: ");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void theTemporaryFileIsPrivateAndGoesEvenWhenTheCommandIsStopped() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        ProcessBuilder report = Product.process("report", "-");
        report.environment().put("PAUSELENS_OPTS", "-Djava.io.tmpdir=" + temporary);
        assertThat(Command.run(report.redirectInput(folder.resolve("whole.jfr").toFile()))
                        .status())
                .isZero();
        assertThat(temporary).isEmptyDirectory();

        Process process = report.redirectInput(ProcessBuilder.Redirect.PIPE)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(Runs.join(chunks.subList(0, 2)));
            in.flush();
            while (process.isAlive()
                    && Stream.of(temporary.toFile().listFiles()).noneMatch(f -> f.length() > 0)) {
                Thread.sleep(20);
            }
            assertThat(Files.getPosixFilePermissions(
                            temporary.toFile().listFiles()[0].toPath()))
                    .allMatch(permission -> permission.name().startsWith("OWNER"));
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        assertThat(temporary).isEmptyDirectory();
    }

    private static long last(List<Long> values) {
        return values.get(values.size() - 1);
    }
}
