package com.example.grades;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.serializers.JfrEvent;
import org.pauselens.serializers.JfrEventType;
import org.pauselens.serializers.JfrTypeManager;
import org.pauselens.serializers.JfrWriter;

/** One recording for all runs. A run without dates is laid out as if its JVM had started in 1970. */
final class GradeRecording implements PhaseTimeSink.Session {
    private static final JfrEventType GRADED_PAUSE = JfrEventType.timed("com.example.GradedPause", "Graded Pause")
            .category("Examples")
            .addString("kind", "Kind")
            .addPooled("grade", "Grade", GradeSerializer.TYPE)
            .build();

    private final OutputFile file;
    private final SinkContext context;
    private JfrWriter writer;
    private JfrEvent event;

    GradeRecording(OutputFile file, SinkContext context) {
        this.file = file;
        this.context = context;
    }

    @Override
    public RunListener startRun(Run run) {
        return new RunListener() {
            @Override
            public void onPause(Pause pause) {
                Timestamp start = pause.start().orElseThrow(() -> untimed(run));
                long epochNanos = start.epochNanos().orElse(start.nanos());
                open(epochNanos);
                event.begin(epochNanos, pause.durationNanos())
                        .putString(pause.kind())
                        .putKey(Grade.of(pause).ordinal())
                        .commit();
            }
        };
    }

    @Override
    public void finish() throws IOException {
        open(0);
        writer.close();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void open(long epochNanos) {
        if (writer == null) {
            JfrTypeManager types = new JfrTypeManager(context::failed).registerAll(List.of(new GradeSerializer()));
            writer = JfrWriter.builder(file.stream(), types)
                    .start(Instant.EPOCH.plusNanos(epochNanos).atOffset(ZoneOffset.UTC))
                    .eventTypes(GRADED_PAUSE)
                    .open();
            event = writer.newEvent(GRADED_PAUSE);
        }
    }

    private static UncheckedIOException untimed(Run run) {
        return new UncheckedIOException(
                new InputException(run.name() + ": has no timestamps; add the decorator uptime to -Xlog"));
    }
}
