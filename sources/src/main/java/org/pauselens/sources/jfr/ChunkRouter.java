package org.pauselens.sources.jfr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.scratch.ScratchFile;
import org.pauselens.sources.text.ParserLimits;

/** Divides inputs' chunks among runs: one for each JVM, also where a file joins several or a JVM left several files. */
final class ChunkRouter {
    private final SourceContext context;
    private final ScratchFile scratch;
    private @Nullable JfrRunReader run;

    ChunkRouter(SourceContext context, ScratchFile scratch) {
        this.context = context;
        this.scratch = scratch;
    }

    void read(List<Input> inputs) throws IOException {
        for (Input input : inputs) {
            if (!context.isCancelled()) {
                try (ChunkSplitter chunks = new ChunkSplitter(input, scratch, context)) {
                    read(input, chunks);
                } catch (IOException e) {
                    throw InputException.reading(input.name(), e);
                }
            }
        }
        endRun();
    }

    private void read(Input input, ChunkSplitter chunks) throws IOException {
        boolean anyWhole = false;
        List<String> problems = new ArrayList<>();
        try {
            for (Optional<ChunkSplitter.Chunk> next = chunks.next(); next.isPresent(); next = chunks.next()) {
                ChunkSplitter.Chunk chunk = next.get();
                try {
                    ChunkCheck.verify(chunk.file(), chunk.header());
                    readerFor(input, chunk.header(), anyWhole).read(chunk);
                    anyWhole = true;
                } catch (DamagedChunkException e) {
                    note(problems, chunks, e);
                }
                if (anyWhole) {
                    warn(problems);
                }
            }
        } catch (DamagedChunkException e) {
            note(problems, chunks, e);
        }
        if (anyWhole) {
            warn(problems);
        } else if (!problems.isEmpty()) {
            refuse(input, problems.get(0));
        }
    }

    private JfrRunReader readerFor(Input input, ChunkHeader header, boolean isLaterInInput) {
        // Across files only an unbroken sequence is joined: two recordings of one JVM may overlap.
        if (run != null && !run.continuesWith(header, isLaterInInput)) {
            endRun();
        }
        if (run == null) {
            run = new JfrRunReader(context, input.name(), header, isLaterInInput);
        }
        return run;
    }

    private void endRun() {
        if (run != null) {
            run.end();
            run = null;
        }
    }

    private static void note(List<String> problems, ChunkSplitter chunks, DamagedChunkException problem) {
        if (problems.size() < ParserLimits.WARNINGS_PER_RUN) {
            problems.add("the chunk at byte " + chunks.offset() + " " + problem.getMessage());
        }
    }

    private void warn(List<String> problems) {
        for (String problem : problems) {
            Objects.requireNonNull(run).warnIncomplete(problem + "; the figures leave out what it held");
        }
        problems.clear();
    }

    private void refuse(Input input, String problem) throws InputException {
        String message = input.name() + ": no whole chunk can be read: " + problem;
        if (!input.isDiscovered()) {
            throw new InputException(message);
        }
        if (run != null && !run.hasWholeChunk()) {
            run.warnIncomplete(problem);
            run.abandon();
            run = null;
        }
        context.warnIncomplete(message);
    }
}
