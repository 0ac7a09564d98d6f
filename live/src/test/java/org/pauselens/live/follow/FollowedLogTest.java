package org.pauselens.live.follow;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowedLogTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private FollowedLog log;
    private long nowNanos;

    @AfterEach
    void close() throws IOException {
        if (log != null) {
            log.close();
        }
    }

    private void follow(String name) throws IOException {
        log = FollowedLog.fromCurrentFile(folder.resolve(name), warnings::add, () -> nowNanos);
    }

    private void append(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void rename(String from, String to) throws IOException {
        Files.move(folder.resolve(from), folder.resolve(to), StandardCopyOption.REPLACE_EXISTING);
    }

    private void rotate(int number, String newText) throws IOException {
        rename("gc.log", "gc.log." + number);
        append("gc.log", newText);
    }

    private void date(String name, long seconds) throws IOException {
        Files.setLastModifiedTime(folder.resolve(name), FileTime.from(seconds, TimeUnit.SECONDS));
    }

    private String news() throws IOException {
        StringBuilder text = new StringBuilder();
        ByteBuffer buffer = ByteBuffer.allocate(7);
        while (log.poll(buffer.clear()) > 0) {
            text.append(US_ASCII.decode(buffer.flip()));
        }
        return text.toString();
    }

    @Test
    void givesEachByteOnceAndEndsOnlyWhenStopped() throws IOException {
        append("gc.log", "first line\nsec");
        follow("gc.log");
        assertThat(news()).isEqualTo("first line\nsec");
        assertThat(log.poll(ByteBuffer.allocate(1))).isZero();
        append("gc.log", "ond\n");
        log.stop();
        assertThat(news()).isEqualTo("ond\n");
        assertThat(log.poll(ByteBuffer.allocate(1))).isEqualTo(-1);
    }

    @Test
    void readsSeveralRotationsInOrderEvenIfTheyHaveOneTimeAndTheNumbersWrap() throws IOException {
        append("gc.log.1", "of an earlier time\n");
        append("gc.log", "a\n");
        date("gc.log.1", 5);
        date("gc.log", 5);
        follow("gc.log");
        assertThat(news()).isEqualTo("a\n");
        append("gc.log", "b\n");
        rotate(2, "c\n");
        rotate(3, "d\n");
        rotate(0, "e\n");
        for (int number : new int[] {2, 3, 0}) {
            date("gc.log." + number, 5);
        }
        assertThat(news()).isEqualTo("b\nc\nd\ne\n");
        assertThat(warnings).isEmpty();
    }

    @Test
    void readsLogrotatesFilesWhoseNumbersRunBackwards() throws IOException {
        append("gc.log", "a\n");
        date("gc.log", 1);
        follow("gc.log");
        rotate(3, "b\n");
        rotate(2, "c\n");
        rotate(1, "d\n");
        date("gc.log.2", 2);
        date("gc.log.1", 3);
        assertThat(news()).isEqualTo("a\nb\nc\nd\n");
    }

    @Test
    void marksThePlaceWhereRotationOvertookIt() throws IOException {
        append("gc.log", "a\n");
        date("gc.log", 1);
        follow("gc.log");
        rotate(0, "lost\n");
        rotate(1, "c\n");
        rotate(0, "d\n");
        rotate(1, "e\n");
        date("gc.log.0", 2);
        assertThat(news()).isEqualTo("a\nmessages dropped due to log rotation\nc\nd\ne\n");
    }

    @Test
    void marksThePlaceWhereTruncationTookWhatItHadNotRead() throws IOException {
        append("gc.log", "a line\nand another\n");
        follow("gc.log");
        assertThat(log.poll(ByteBuffer.allocate(9))).isEqualTo(9);
        Files.writeString(folder.resolve("gc.log"), "b\n");
        assertThat(news()).isEqualTo("\nmessages dropped due to log rotation\nb\n");
    }

    @Test
    void marksATruncationThatCameLongAfterItsLastLook() throws IOException {
        append("gc.log", "a\n");
        follow("gc.log");
        news();
        nowNanos += TimeUnit.SECONDS.toNanos(1);
        append("gc.log", "lost\n");
        Files.writeString(folder.resolve("gc.log"), "b\n");
        assertThat(news()).isEqualTo("messages dropped due to log rotation\nb\n");
    }

    @Test
    void staysWithARenamedFileWhileTheNewOneIsEmpty() throws IOException {
        append("gc.log", "a\n");
        follow("gc.log");
        rotate(1, "");
        assertThat(news()).isEqualTo("a\n");
        append("gc.log.1", "b\n");
        append("gc.log", "c\n");
        assertThat(news()).isEqualTo("b\nc\n");
    }

    @Test
    void takesWhatItHadNotReadFromTheCopyOfATruncatedFile() throws IOException {
        append("gc.log", "a\n");
        follow("gc.log");
        assertThat(news()).isEqualTo("a\n");
        append("gc.log", "b\n");
        Files.copy(folder.resolve("gc.log"), folder.resolve("gc.log-20260301"));
        Files.writeString(folder.resolve("gc.log"), "longer than before\n");
        assertThat(news()).isEqualTo("b\nlonger than before\n");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"b\n", "a new JVM's longer line\n"})
    void startsAgainAfterTruncationAndEndsTheLineThatWasCut(String rewritten) throws IOException {
        append("gc.log", "a line\nhalf");
        follow("gc.log");
        news();
        Files.writeString(folder.resolve("gc.log"), rewritten);
        assertThat(news()).isEqualTo("\n" + rewritten);
    }

    @Test
    void waitsForADeletedLogToComeBack() throws IOException {
        append("gc.log", "half");
        follow("gc.log");
        Files.delete(folder.resolve("gc.log"));
        assertThat(news()).isEqualTo("half");
        append("gc.log", "b\n");
        assertThat(news()).isEqualTo("\nb\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gc.log", "gc.log.0.current"})
    void followsJdk8FromOneCurrentFileToTheNext(String name) throws IOException {
        append("gc.log.0.current", "a\n");
        follow(name);
        rename("gc.log.0.current", "gc.log.0");
        append("gc.log.1", "b\n");
        append("gc.log.2.current", "c\n");
        assertThat(news()).isEqualTo("a\nb\nc\n");
    }

    @Test
    void aNewLogIsReadFromItsFirstFile() throws IOException {
        append("gc.log", "a\n");
        rotate(0, "b\n");
        rotate(1, "c\n");
        log = FollowedLog.fromFirstFile(folder.resolve("gc.log"), warnings::add);
        assertThat(news()).isEqualTo("a\nb\nc\n");
    }

    @Test
    void warnsIfClosedShortOfTheEnd() throws IOException {
        append("gc.log", "a\n");
        follow("gc.log");
        log.stop();
        log.close();
        assertThat(warnings).singleElement().asString().contains("before the end of the log");
    }

    @Test
    @Timeout(120)
    void losesNothingToAWriterThatRotatesAsItReads() throws Exception {
        append("gc.log", "");
        follow("gc.log");
        StringBuilder written = new StringBuilder();
        FutureTask<Void> writer = new FutureTask<>(() -> {
            for (int line = 0; line < 3000; line++) {
                append("gc.log", line + "\n");
                written.append(line).append('\n');
                if (line % 10 == 9) {
                    rotate(line / 10, "");
                }
            }
            return null;
        });
        new Thread(writer).start();
        StringBuilder read = new StringBuilder();
        while (!writer.isDone()) {
            read.append(news());
        }
        writer.get();
        assertThat(read + news()).isEqualTo(written.toString());
        assertThat(warnings).isEmpty();
    }
}
