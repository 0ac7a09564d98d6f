package org.pauselens.launcher.engine.outputs;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.launcher.engine.inputs.InputRouter;
import org.pauselens.launcher.engine.inputs.SniffedInput;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.summary.saved.SummaryFile;

/**
 * Asks the sources whether an input holds GC data, and stops them at the first sign of it. What they cannot see into,
 * such as a damaged archive, counts as GC data. For one use.
 */
final class GcDataProbe implements SourceContext {
    private final LeasedProviders providers;
    private final List<Closeable> resources = new ArrayList<>();
    private volatile boolean found;

    GcDataProbe(LeasedProviders providers) {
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
            SniffedInput sniffed = SniffedInput.of(given.asDiscovered(), this);
            if (sniffed.head().length > 0) {
                offer(sniffed, nesting);
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            found = true;
        }
    }

    private void offer(SniffedInput sniffed, int nesting) throws IOException {
        LeasedProviders.Recognised best =
                providers.recognise(providers.all(Source.class), sniffed.head()).orElse(null);
        if (SummaryFile.recognises(sniffed.head())
                || (best != null && best.recognition() == Source.Recognition.CERTAIN)) {
            found = true;
        } else if (best != null && best.recognition() == Source.Recognition.CONTAINER) {
            List<Input> contents = nesting == InputRouter.MAX_NESTING
                    ? List.of()
                    : providers
                            .calls()
                            .demand(best.source(), () -> best.source().unpack(sniffed.input(), this));
            found |= contents.isEmpty();
            for (int i = 0; i < contents.size() && !found; i++) {
                inspect(contents.get(i), nesting + 1);
            }
        } else if (best != null) {
            providers.calls().demand(best.source(), () -> {
                best.source().read(List.of(sniffed.input()), this);
                return true;
            });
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
