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
final class JfrRunReader {
    private static final int EVENTS_PER_CANCEL_CHECK = 256;

    private final SourceContext context;
    private final RunOutput output;
    private final JvmEventTranslator jvmEvents;
    private final boolean isAppended;
    private @Nullable ConvertedEventTranslator convertedEvents;
    private ChunkHeader latest;
    private @Nullable ChunkHeader latestWhole;

    /** Takes the first chunk's header, and whether another JVM's chunks came before it in the same file. */
    JfrRunReader(SourceContext context, String name, ChunkHeader first, boolean isAppended) {
        this.context = context;
        this.isAppended = isAppended;
        output = new RunOutput(context, name, Names.Format.JFR);
        jvmEvents = new JvmEventTranslator(output, first);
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

    void read(ChunkSplitter.Chunk chunk) throws DamagedChunkException {
        latest = chunk.header();
        translator().beginChunk(latest, latestWhole);
        try (RecordingFile file = guarded(() -> new RecordingFile(chunk.file()))) {
            // Listeners are called outside the try, so that what they throw is not taken for damage to the file.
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

    /** Ends the run, unless no chunk was whole: then no run was started. */
    void abandon() {
        if (output.hasStartedRun()) {
            end();
        }
    }

    private boolean readSome(RecordingFile file) throws IOException {
        for (int count = 0; count < EVENTS_PER_CANCEL_CHECK && file.hasMoreEvents(); count++) {
            RecordedEvent event = file.readEvent();
            if (convertedEvents == null && ConvertedEventTranslator.isOurs(event)) {
                convertedEvents = new ConvertedEventTranslator(output, event);
            }
            translator().accept(event, file);
        }
        return file.hasMoreEvents();
    }

    /** On a damaged file the JDK's reader may throw anything, or try to allocate whatever size it reads. */
    private static <T> T guarded(Callable<T> parsing) throws DamagedChunkException {
        try {
            return parsing.call();
        } catch (Exception | InternalError | StackOverflowError e) {
            throw damaged(e);
        } catch (OutOfMemoryError e) {
            throw new DamagedChunkException("is damaged, or needs a larger heap (PAUSELENS_OPTS=-Xmx...)", e);
        }
    }

    private EventTranslator translator() {
        return convertedEvents == null ? jvmEvents : convertedEvents;
    }

    private static DamagedChunkException damaged(Throwable cause) {
        return new DamagedChunkException("is damaged (" + cause + ")", cause);
    }
}
