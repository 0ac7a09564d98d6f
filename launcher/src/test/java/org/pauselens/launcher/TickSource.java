package org.pauselens.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** Reads "ticks" files: after that word, a pause's milliseconds on each line, a second apart. "boom" makes it throw. */
final class TickSource implements Source {
    static final long MS = 1_000_000;
    static final long SECOND = 1_000 * MS;

    /** 2026-03-01T12:00+02:00. */
    private static final long EPOCH_NANOS = 1_772_359_200 * SECOND;

    static Input input(String name, Object... lines) {
        String text = "ticks\n" + Stream.of(lines).map(line -> line + "\n").collect(Collectors.joining());
        return Input.of(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static Timestamp at(long second) {
        return Timestamp.of(second * SECOND, EPOCH_NANOS + second * SECOND, ZoneOffset.ofHours(2));
    }

    @Override
    public String name() {
        return "ticks";
    }

    @Override
    public Recognition recognise(byte[] head) {
        return new String(head, UTF_8).startsWith("ticks") ? Recognition.CERTAIN : Recognition.NO;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        context.readEach(inputs.stream()
                .<SourceContext.Part>map(input -> own -> read(input, own))
                .toList());
    }

    private static void read(Input input, SourceContext context) throws IOException {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(input.open(), UTF_8))) {
            lines.readLine();
            Run run = Run.builder(input.name()).first(at(0)).build();
            RunListener listener = context.startRun(run);
            long second = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.equals("unreadable")) {
                    throw new InputException(input.name() + ": unreadable");
                }
                listener.onEvent(Pause.builder("Young", Long.parseLong(line) * MS)
                        .start(at(++second))
                        .build());
            }
            listener.onEnd(run.toBuilder().last(at(second + 1)).build());
        }
    }
}
