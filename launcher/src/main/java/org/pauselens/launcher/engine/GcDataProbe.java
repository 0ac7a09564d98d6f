package org.pauselens.launcher.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.summary.SummaryFile;

/**
 * Asks the sources whether an input holds GC data, and stops them at the first sign of it. What they cannot see into,
 * such as a damaged archive, counts as GC data. For one use.
 */
final class GcDataProbe implements SourceContext {
    private final Providers providers;
    private final List<Closeable> resources = new ArrayList<>();
    private volatile boolean found;

    GcDataProbe(Providers providers) {
        this.providers = providers;
    }

    boolean finds(Input input) throws IOException {
        try {
            read(input);
            return found;
        } finally {
            for (Closeable resource : resources) {
                resource.close();
            }
        }
    }

    @Override
    public void read(Input input) {
        inspect(input, 0);
    }

    private void inspect(Input given, int nesting) {
        try {
            // For a discovered input, holding no GC data is no error.
            Sniffed sniffed = Sniffed.of(given.asDiscovered(), this);
            if (sniffed.head().length > 0) {
                offer(sniffed, nesting);
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            found = true;
        }
    }

    private void offer(Sniffed sniffed, int nesting) throws IOException {
        Source surest = null;
        Source.Recognition best = Source.Recognition.NO;
        for (Source source : providers.all(Source.class)) {
            Source.Recognition recognition = providers.recognition(source, sniffed.head());
            if (recognition.compareTo(best) > 0) {
                surest = source;
                best = recognition;
            }
        }
        if (best == Source.Recognition.CERTAIN || SummaryFile.recognises(sniffed.head())) {
            found = true;
        } else if (surest != null && best == Source.Recognition.CONTAINER) {
            List<Input> contents = nesting == Router.MAX_NESTING ? List.of() : surest.unpack(sniffed.input(), this);
            found |= contents.isEmpty();
            for (int i = 0; i < contents.size() && !found; i++) {
                inspect(contents.get(i), nesting + 1);
            }
        } else if (surest != null) {
            surest.read(List.of(sniffed.input()), this);
        }
    }

    @Override
    public RunListener startRun(Run run) {
        found = true;
        return new RunListener() {};
    }

    @Override
    public void warn(String message) {}

    @Override
    public void warnIncomplete(String message) {
        found = true;
    }

    @Override
    public boolean isCancelled() {
        return found;
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        resources.add(resource);
    }
}
