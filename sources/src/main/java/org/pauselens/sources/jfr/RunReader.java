package org.pauselens.sources.jfr;

import java.io.IOException;
import java.util.concurrent.Callable;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.text.RunOutput;

/** Reads the chunks of one JVM. */
final class RunReader {
    private static final int EVENTS_PER_CANCEL_CHECK = 256;

    private final SourceContext context;
    private final RunOutput output;
    private final JvmEvents jvmEvents;
    private final boolean isAppended;
    private @Nullable ConvertedEvents convertedEvents;
    private ChunkHeader latest;
    private @Nullable ChunkHeader latestWhole;

    /** Takes the first chunk's header, and whether another JVM's chunks came before it in the same file. */
    RunReader(SourceContext context, String name, ChunkHeader first, boolean isAppended) {
        this.context = context;
        this.isAppended = isAppended;
        output = new RunOutput(context, name, Names.Format.JFR);
        jvmEvents = new JvmEvents(output, first);
        latest = first;
    }

    boolean continuesWith(ChunkHeader next, boolean allowGap) {
        return (convertedEvents == null || !convertedEvents.hasEnded())
                && (allowGap ? next.follows(latest) : next.adjoins(latest));
    }

    boolean hasWholeChunk() {
        return latestWhole != null;
    }

    void warnIncomplete(String reason) {
        output.warnIncomplete(reason);
    }

    void read(Chunks.Chunk chunk) throws DamagedException {
        latest = chunk.header();
        translator().beginChunk(latest, latestWhole);
        try (RecordingFile file = guarded(() -> new RecordingFile(chunk.file()))) {
            // Listeners are called outside the guard, as what they throw says nothing about the file.
            for (boolean more = true;
                    more && !context.isCancelled();
                    translator().deliver()) {
                more = guarded(() -> readSome(file));
            }
        } catch (IOException e) {
            throw damaged(e);
        }
        latestWhole = latest;
        translator().endChunk(latest);
    }

    void end() {
        // Profilers append chunks on a clock of their own, which hold no run.
        if (!isAppended || convertedEvents != null || jvmEvents.saysAnything()) {
            translator().finish(context.isCancelled());
        }
        output.endRun();
    }

    /** Ends a run of which no chunk was whole, without making one up. */
    void abandon() {
        if (output.hasStartedRun()) {
            end();
        }
    }

    private boolean readSome(RecordingFile file) throws IOException {
        for (int count = 0; count < EVENTS_PER_CANCEL_CHECK && file.hasMoreEvents(); count++) {
            RecordedEvent event = file.readEvent();
            if (convertedEvents == null && ConvertedEvents.isOurs(event)) {
                convertedEvents = new ConvertedEvents(output, event);
            }
            translator().accept(event, file);
        }
        return file.hasMoreEvents();
    }

    /** The JDK's reader meets damage with whatever its code happens to throw, and allocates any size that it reads. */
    private static <T> T guarded(Callable<T> parsing) throws DamagedException {
        try {
            return parsing.call();
        } catch (Exception | InternalError | StackOverflowError e) {
            throw damaged(e);
        } catch (OutOfMemoryError e) {
            throw new DamagedException("is damaged, or needs a larger heap (PAUSELENS_OPTS=-Xmx...)", e);
        }
    }

    private Translator translator() {
        return convertedEvents == null ? jvmEvents : convertedEvents;
    }

    private static DamagedException damaged(Throwable cause) {
        return new DamagedException("is damaged (" + cause + ")", cause);
    }
}
