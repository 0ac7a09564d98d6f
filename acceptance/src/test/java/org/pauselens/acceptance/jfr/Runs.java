package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Options;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.RecordedRun;

/** Reads and converts in this JVM, through the public API. */
final class Runs {
    private Runs() {}

    static List<RecordedRun> read(Path... inputs) throws IOException {
        return read(analysis -> Stream.of(inputs).forEach(analysis::input));
    }

    static List<RecordedRun> read(byte[] stream) throws IOException {
        return read(analysis -> analysis.input("stream", new ByteArrayInputStream(stream)));
    }

    /** Converts, and gives the runs as the sink saw them. */
    static List<RecordedRun> convert(Path input, Path output, int chunkBytes) throws IOException {
        Options options = Options.of("file", output.toString()).with("chunk", String.valueOf(chunkBytes));
        return read(analysis -> analysis.input(input).sink("jfr", options));
    }

    static List<RecordedRun> read(Consumer<Analysis> setUp) throws IOException {
        List<RecordedRun> runs = new ArrayList<>();
        try (PauseLens lens = PauseLens.create()) {
            Analysis analysis = lens.analysis().withoutRules().listener(run -> {
                runs.add(new RecordedRun(run));
                return runs.get(runs.size() - 1);
            });
            setUp.accept(analysis);
            assertThat(analysis.run().failures()).isEmpty();
        }
        return runs;
    }

    static List<Long> nanos(RecordedRun run) {
        return run.pauses().stream().map(Pause::durationNanos).toList();
    }

    static List<byte[]> chunks(byte[] file) {
        List<byte[]> chunks = new ArrayList<>();
        int at = 0;
        while (at < file.length) {
            int size = (int) ByteBuffer.wrap(file).getLong(at + 8);
            chunks.add(Arrays.copyOfRange(file, at, at + size));
            at += size;
        }
        return chunks;
    }

    static byte[] join(List<byte[]> parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        parts.forEach(joined::writeBytes);
        return joined.toByteArray();
    }
}
