package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/** A host that fails the test when a source breaks the order of calls or leaves a stream open. */
final class StrictSourceContext implements SourceContext, Closeable {
    private final boolean cancelled;
    private final List<Object> results = new ArrayList<>();
    private final List<Closeable> resources = new ArrayList<>();
    private final Set<Object> openStreams = ConcurrentHashMap.newKeySet();
    private int openRuns;

    StrictSourceContext(boolean cancelled) {
        this.cancelled = cancelled;
    }

    Input input(byte[] bytes) {
        return Input.of("sample", () -> {
            InputStream stream = new ByteArrayInputStream(bytes) {
                @Override
                public void close() {
                    openStreams.remove(this);
                }
            };
            openStreams.add(stream);
            return stream;
        });
    }

    /** The events, the final description of each run and the bytes of each input handed back. */
    List<Object> results() {
        assertEquals(0, openRuns, "runs that were started and not ended");
        return results;
    }

    @Override
    public RunListener startRun(Run run) {
        openRuns++;
        Thread caller = Thread.currentThread();
        return new RunListener() {
            private boolean ended;

            @Override
            public void onEvent(Event event) {
                take(event);
            }

            @Override
            public void onEnd(Run last) {
                take(last);
                ended = true;
                openRuns--;
            }

            private void take(Object result) {
                assertFalse(ended, "a call after the run's end");
                assertEquals(caller, Thread.currentThread(), "the thread that feeds the run");
                results.add(result);
            }
        };
    }

    @Override
    public void warn(String message) {
        assertTrue(message.startsWith("sample"), "a warning begins with the input's name: " + message);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void read(Input input) throws IOException {
        try (InputStream in = input.open()) {
            results.add(ByteBuffer.wrap(in.readAllBytes()));
        }
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        resources.add(resource);
    }

    @Override
    public void close() throws IOException {
        for (Closeable resource : resources) {
            resource.close();
        }
        assertEquals(0, openStreams.size(), "streams left open");
    }
}
