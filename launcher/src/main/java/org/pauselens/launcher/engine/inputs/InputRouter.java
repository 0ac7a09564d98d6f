package org.pauselens.launcher.engine.inputs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.ContextLoader;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;

/** Finds the source for each input, opening folders and containers on the way. One for each set of inputs. */
public final class InputRouter {
    public static final int MAX_INPUTS = 100_000;
    public static final int MAX_NESTING = 4;

    private final List<Source> sources;
    private final LeasedProviders providers;
    private final Predicate<Path> isOutput;
    private final Progress progress;
    private final SourceContext context;
    private final Map<Source, List<Input>> routes = new LinkedHashMap<>();
    private int inputs;

    public InputRouter(
            List<Source> sources,
            LeasedProviders providers,
            Predicate<Path> isOutput,
            Progress progress,
            SourceContext context) {
        this.sources = sources;
        this.providers = providers;
        this.isOutput = isOutput;
        this.progress = progress;
        this.context = context;
    }

    public Map<Source, List<Input>> route(List<Input> given) throws IOException {
        for (Input input : given) {
            add(input);
        }
        return routes;
    }

    private void add(Input input) throws IOException {
        Path folder = input.path().filter(Files::isDirectory).orElse(null);
        if (folder == null) {
            add(input, 0);
            return;
        }
        List<Path> files = FolderWalk.files(folder, MAX_INPUTS, context::warn, context::warnIncomplete);
        files.removeIf(isOutput);
        if (files.isEmpty()) {
            context.warn(input.name() + ": the folder holds no files");
        }
        requireRoom(input, files.size());
        for (Path file : files) {
            add(Input.of(file).asDiscovered(), 0);
        }
    }

    private void requireRoom(Input input, int more) throws InputException {
        if (inputs + more > MAX_INPUTS) {
            throw new InputException(input.name() + ": more than " + MAX_INPUTS + " files in all, which is the limit;"
                    + " save summaries of parts and merge those");
        }
    }

    private void add(Input given, int nesting) throws IOException {
        requireRoom(given, 1);
        inputs++;
        SniffedInput sniffed;
        try {
            sniffed = SniffedInput.of(given, context);
        } catch (IOException e) {
            context.warnIncomplete(warningOrThrow(given, InputException.reading(given.name(), e)));
            return;
        }
        if (sniffed.head().length == 0) {
            // An error in the end if nothing else is read: a set of rotated files may well hold an empty one.
            context.warn(given.name() + ": is empty");
            return;
        }
        Input input = nesting == 0 ? progress.counted(sniffed.input()) : sniffed.input();
        LeasedProviders.Recognised surest =
                providers.recognise(sources, sniffed.head()).orElse(null);
        if (surest == null) {
            context.warn(warningOrThrow(
                    input,
                    new InputException(input.name() + ": not a HotSpot GC log, flight recording or saved summary")));
        } else if (surest.recognition() == Source.Recognition.CONTAINER) {
            unpack(surest.source(), input, nesting);
        } else {
            routes.computeIfAbsent(surest.source(), source -> new ArrayList<>()).add(input);
        }
    }

    /** An input that cannot be used is an error if the user named it, and a warning if it was found. */
    private String warningOrThrow(Input input, InputException reason) throws InputException {
        // The source for it may be the plugin that failed.
        if (!input.isDiscovered() && providers.failures().isEmpty()) {
            throw reason;
        }
        return String.valueOf(reason.getMessage());
    }

    private void unpack(Source source, Input container, int nesting) throws IOException {
        if (nesting == MAX_NESTING) {
            throw new InputException(container.name() + ": archives nested more than " + MAX_NESTING
                    + " deep, which is the limit; unpack it first");
        }
        ProviderCalls calls = providers.calls().doingIo();
        try {
            Optional<List<Input>> contents = calls.ask(source, () -> {
                try {
                    return List.copyOf(source.unpack(container, context));
                } catch (IOException e) {
                    throw InputException.reading(container.name(), e);
                }
            });
            for (Input content : contents.orElse(List.of())) {
                // Opening an entry runs the source's code too.
                calls.tell(source, () -> add(ContextLoader.around(content, source), nesting + 1));
            }
        } catch (Abort e) {
            if (e.getCause() instanceof IOException refusal) {
                throw refusal; // As SourceContext.read promises.
            }
            throw e;
        }
    }
}
