package com.example.grades;

import java.io.IOException;
import java.nio.file.Path;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/** The sink {@code grades}: a flight recording with an event {@code com.example.GradedPause} for each pause. */
public final class GradeSink implements PhaseTimeSink {
    @Override
    public String name() {
        return "grades";
    }

    @Override
    public String description() {
        return "a flight recording that grades each pause (file=FILE)";
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        Path file = Path.of(context.options().allowOnly("file").require("file"));
        return new GradeRecording(OutputFile.create(file), context);
    }
}
