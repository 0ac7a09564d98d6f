package org.pauselens.launcher.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** Finds the source for each input, opening folders and containers on the way. One for each set of inputs. */
final class Router {
    static final int MAX_INPUTS = 100_000;
    static final int MAX_NESTING = 4;

    private final Job job;
    private final HostContext context;
    private final List<Source> sources = new ArrayList<>();
    private final Map<Source, List<Input>> routes = new LinkedHashMap<>();
    private int inputs;

    Router(Job job, HostContext context) {
        this.job = job;
        this.context = context;
        sources.add(new SavedSummaries(job));
        sources.addAll(job.providers().all(Source.class));
    }

    void add(Input input) throws IOException {
        Path folder = input.path().filter(Files::isDirectory).orElse(null);
        if (folder == null) {
            add(input, 0);
            return;
        }
        List<Path> files = Folders.files(folder, MAX_INPUTS, context::warn, context::warnIncomplete);
        files.removeIf(job.outputs()::isDeclared);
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
        Sniffed sniffed;
        try {
            sniffed = Sniffed.of(given, context);
        } catch (IOException e) {
            context.warnIncomplete(warningOrThrow(given, InputException.reading(given.name(), e)));
            return;
        }
        if (sniffed.head().length == 0) {
            // An error in the end if nothing else is read: a set of rotated files may well hold an empty one.
            context.warn(given.name() + ": is empty");
            return;
        }
        Input input = nesting == 0 ? job.progress().counted(sniffed.input()) : sniffed.input();
        Source surest = null;
        Source.Recognition best = Source.Recognition.NO;
        for (Source source : sources) {
            Source.Recognition recognition = job.providers().recognition(source, sniffed.head());
            if (recognition.compareTo(best) > 0) {
                surest = source;
                best = recognition;
            }
        }
        if (surest == null) {
            context.warn(warningOrThrow(
                    input,
                    new InputException(input.name() + ": not a HotSpot GC log, flight recording or saved summary")));
        } else if (best == Source.Recognition.CONTAINER) {
            unpack(surest, input, nesting);
        } else {
            routes.computeIfAbsent(surest, source -> new ArrayList<>()).add(input);
        }
    }

    /** An input that cannot be used is an error if the user named it, and a warning if it was found. */
    private String warningOrThrow(Input input, InputException reason) throws InputException {
        // The source for it may be the plugin that failed.
        if (!input.isDiscovered() && job.providers().failures().isEmpty()) {
            throw reason;
        }
        return String.valueOf(reason.getMessage());
    }

    private void unpack(Source source, Input container, int nesting) throws IOException {
        if (nesting == MAX_NESTING) {
            throw new InputException(container.name() + ": archives nested more than " + MAX_NESTING
                    + " deep, which is the limit; unpack it first");
        }
        List<Input> contents;
        try {
            contents = List.copyOf(source.unpack(container, context));
        } catch (IOException e) {
            throw InputException.reading(container.name(), e);
        } catch (Throwable e) {
            job.providers().blame(source, e);
            return;
        }
        for (Input content : contents) {
            try {
                add(content, nesting + 1);
            } catch (RuntimeException | LinkageError e) {
                // Opening an entry runs the source's code.
                job.providers().blame(source, e);
            }
        }
    }

    /** Has each source read its inputs. */
    void read() {
        for (Map.Entry<Source, List<Input>> route : routes.entrySet()) {
            Source source = route.getKey();
            List<Input> given = List.copyOf(route.getValue());
            boolean allThere = true;
            for (Input input : given) {
                allThere &= input.isReopenable() && !input.isLive();
            }
            SourceContext.Part reading = own -> source.read(given, own);
            if (allThere) {
                context.readFilesWith(source, reading);
            } else {
                context.readWith(source, reading);
            }
        }
    }

    /** Has the source of an address such as {@code pid:123} read from it. */
    void connect(String address) {
        int colon = address.indexOf(':');
        String scheme = address.substring(0, Math.max(0, colon));
        Providers providers = job.providers();
        Source source =
                providers.claiming(Source.class, Source::schemes, scheme).orElse(null);
        if (source != null) {
            context.readWith(source, own -> source.connect(scheme, address.substring(colon + 1), own));
        } else if (providers.failures().isEmpty()) {
            Set<String> known = providers.claimed(Source.class, Source::schemes);
            providers.unknown("address", address, "begin it with one of " + known + " and a colon");
        } else {
            providers.missing("address", address);
        }
    }
}
