package org.pauselens.serializers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;

class JfrWriterTest {
    private static final JfrEventType WORK = JfrEventType.timed("test.Work", "Work")
            .addThread()
            .addLong("number", "Number")
            .addPooled("cause", "Cause", "jdk.types.GCCause")
            .build();

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final JfrWriter.Builder builder =
            JfrWriter.builder(out, new JfrTypeManager().registerProviders()).eventTypes(WORK);

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void showsAPluginsSerializerAndEventTypeInJfrPrint(int jdk) throws Exception {
        Path file = folder.resolve("sweeps.jfr");
        CacheSweeps.write(file, System.currentTimeMillis() * 1_000_000);

        Command print = Command.run(Needs.jdk(jdk).resolve("bin/jfr"), "-J-Duser.language=en", "print", file);

        assertThat(print.out())
                .contains("com.example.CacheSweep {", "duration = 1.50 ms", "region = \"thumbnails\"", "freed = 4.0 kB")
                .contains("eventThread = \"" + Thread.currentThread().getName() + "\"");
    }

    @Test
    void keepsEveryValue() throws IOException {
        JfrEventType all = JfrEventType.instant("test.All", "All")
                .category("Tests", "Values")
                .addLong("wide", "Wide")
                .addInt("narrow", "Narrow")
                .addBoolean("even", "Even")
                .addString("text", "Text")
                .addNanos("time", "Time")
                .build();
        List<Long> numbers = new ArrayList<>();
        for (int bit = 0; bit < 64; bit++) {
            numbers.addAll(List.of(1L << bit, (1L << bit) - 1, -(1L << bit)));
        }
        // The lengths pass the points at which a record's size takes another byte.
        IntFunction<String> text = i -> i == 0 ? null : i == 1 ? "" : "é𝄞\0" + "x".repeat(i < 128 ? i : 16_200 + i);
        OffsetDateTime start = OffsetDateTime.parse("2026-03-01T12:00:00.123456789+02:00");
        long startNanos = Duration.between(Instant.EPOCH, start).toNanos();
        try (JfrWriter writer = builder.eventTypes(all).start(start).open()) {
            JfrEvent event = writer.newEvent(all);
            for (int i = 0; i < numbers.size(); i++) {
                event.begin(startNanos + i - 5)
                        .putLong(numbers.get(i))
                        .putInt(numbers.get(i).intValue());
                event.putBoolean(i % 2 == 0).putString(text.apply(i)).putLong(i).commit();
            }
        }

        List<RecordedEvent> events = read();
        assertThat(events).hasSameSizeAs(numbers);
        assertThat(events.get(0).getEventType().getCategoryNames()).containsExactly("Tests", "Values");
        for (int i = 0; i < numbers.size(); i++) {
            RecordedEvent event = events.get(i);
            assertThat(event.getStartTime()).isEqualTo(start.toInstant().plusNanos(i - 5));
            assertThat(event.getLong("wide")).isEqualTo(numbers.get(i));
            assertThat(event.getInt("narrow")).isEqualTo(numbers.get(i).intValue());
            assertThat(event.getBoolean("even")).isEqualTo(i % 2 == 0);
            assertThat(event.getString("text")).isEqualTo(text.apply(i));
            assertThat(event.getDuration("time")).hasNanos(i);
        }
    }

    @Test
    void losesNothingWhenThreadsWriteAcrossManyChunks() throws Exception {
        int perThread = 5000;
        ThreadGroup group = new ThreadGroup("writers");
        try (JfrWriter writer = builder.chunkBytes(20_000).open()) {
            List<Thread> threads = new ArrayList<>();
            for (int index = 0; index < 4; index++) {
                long first = (long) index * perThread;
                Runnable work = () -> {
                    JfrEvent event = writer.newEvent(WORK);
                    for (long number = first; number < first + perThread; number++) {
                        event.begin(number, 1).putThread(Thread.currentThread()).putLong(number);
                        event.putConstant(cause(number)).commit();
                    }
                };
                threads.add(new Thread(group, work, "writer-" + index));
            }
            threads.forEach(Thread::start);
            for (Thread thread : threads) {
                thread.join();
            }
        }

        List<RecordedEvent> events = read();
        assertThat(Layout.chunkCount(out.toByteArray())).isGreaterThan(10);
        assertThat(events.stream()
                        .map(event -> event.getLong("number"))
                        .sorted()
                        .toList())
                .isEqualTo(LongStream.range(0, 4L * perThread).boxed().toList());
        for (RecordedEvent event : events) {
            long number = event.getLong("number");
            assertThat(event.getString("cause")).isEqualTo(cause(number));
            assertThat(event.getThread().getJavaName()).isEqualTo("writer-" + number / perThread);
            assertThat(event.getThread().getThreadGroup().getName()).isEqualTo("writers");
            assertThat(event.getThread().getThreadGroup().getParent().getName())
                    .isEqualTo(group.getParent().getName());
        }
    }

    @Test
    void listsTheProgramsThreadsUnderTheirIds() throws IOException {
        try (JfrWriter writer = builder.open()) {
            writer.newEvent(WORK)
                    .begin(0, 0)
                    .putKey(Thread.currentThread().getId())
                    .putLong(0)
                    .putKey(0)
                    .commit();
        }

        RecordedEvent event = read().get(0);
        assertThat(event.getThread().getJavaName())
                .isEqualTo(Thread.currentThread().getName());
        assertThat(event.getThread().getThreadGroup().getName())
                .isEqualTo(Thread.currentThread().getThreadGroup().getName());
        assertThat(event.getString("cause")).isEqualTo("System.gc()");
    }

    @Test
    void refusesAnEventThatDoesNotFitAndKeepsTheFileWhole() throws IOException {
        JfrWriter writer = builder.open();
        JfrEvent event = writer.newEvent(WORK);

        assertThatThrownBy(event::commit).hasMessageContaining("call begin first");
        assertThatThrownBy(() -> event.begin(0)).hasMessageContaining("needs a duration");
        assertThatThrownBy(() -> event.begin(0, 1).putLong(1)).hasMessageContaining("the next field is eventThread");
        assertThatThrownBy(() -> event.begin(0, 1).putThread("a").commit()).hasMessageContaining("is number");
        assertThatThrownBy(() ->
                        event.begin(0, 1).putConstant("a").putLong(1).putKey(0).commit())
                .hasMessageContaining("more than one string");
        assertThatThrownBy(() -> writer.newEvent(
                        JfrEventType.instant("test.Other", "Other").build()))
                .isInstanceOf(IllegalArgumentException.class);
        event.begin(0, 1).putThread("a").putLong(7).putConstant(null).commit();
        writer.close();
        assertThatThrownBy(
                        () -> event.begin(0, 1).putKey(0).putLong(8).putKey(0).commit())
                .hasMessageContaining("closed");

        assertThat(read())
                .extracting(e -> e.getThread().getOSName(), e -> e.getLong("number"), e -> e.getString("cause"))
                .containsExactly(tuple("a", 7L, null));
    }

    @Test
    void reportsAFailedStreamAgainOnClosing() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        JfrWriter writer = JfrWriter.builder(full, new JfrTypeManager()).open();

        assertThatThrownBy(writer::rotate).hasMessage("No space left on device");
        assertThatThrownBy(writer::close).hasMessage("No space left on device");
    }

    private static String cause(long number) {
        return number % 3 == 0 ? "Allocation Failure" : "Cause " + number / 100;
    }

    private List<RecordedEvent> read() throws IOException {
        return RecordingFile.readAllEvents(Files.write(folder.resolve("test.jfr"), out.toByteArray()));
    }
}
