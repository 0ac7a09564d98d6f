package org.pauselens.sources.jfr;

import java.io.IOException;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/** Turns one run's JFR events into the events of the API. */
interface EventTranslator {
    /** Starts a chunk. The previous one is the last that was read whole. */
    void beginChunk(ChunkHeader header, @Nullable ChunkHeader previous);

    /** Takes an event, in file order. It calls no listener, so whatever it throws is the file's fault. */
    void accept(RecordedEvent event, RecordingFile file) throws IOException;

    /** Passes on what is ready, or can no longer be held. */
    void deliver();

    void endChunk(ChunkHeader header);

    /** Passes on everything that is left. */
    void finish(boolean wasCancelled);
}
