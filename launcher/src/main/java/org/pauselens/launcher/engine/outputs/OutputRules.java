package org.pauselens.launcher.engine.outputs;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Source;
import org.pauselens.launcher.engine.inputs.FolderWalk;
import org.pauselens.launcher.engine.inputs.InputRouter;
import org.pauselens.launcher.engine.inputs.SniffedInput;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.request.Address;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.summary.saved.SummaryFile;

/**
 * Decides which files the outputs of a reading may replace: never one that is being read and, unless forced, none that
 * holds GC data which pauselens did not write. Thread-safe.
 */
public final class OutputRules {
    private static final Path OPEN_FILES = Path.of("/dev/fd");

    private final Request request;
    private final LeasedProviders providers;
    private final List<Path> declared;

    public OutputRules(Request request, LeasedProviders providers) {
        this.request = request;
        this.providers = providers;
        declared = new ArrayList<>(request.outputs());
        request.sinks().forEach(sink -> sink.file().ifPresent(declared::add));
    }

    /** Checks the files that are known before any sink is opened. */
    public void requireDeclaredReplaceable() {
        declared.forEach(this::requireReplaceable);
    }

    /** Whether a file in an input folder is one of the outputs, and so no input. */
    public boolean isDeclared(Path file) {
        return declared.stream().anyMatch(output -> isSameFile(output, file));
    }

    /** Throws an {@link OptionException} that says why, unless the file may be written. */
    public void requireReplaceable(Path file) {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            return;
        }
        try {
            if (isReadThroughAddress(file) || (exists && isInput(file))) {
                throw new OptionException(file + " is an input too, and would be lost; write to another file");
            }
            if (exists) {
                requireNothingLost(file);
            }
        } catch (IOException e) {
            throw new OptionException(InputException.reading(file.toString(), e).getMessage()
                    + "; it may hold GC data, so write to another file or remove it first");
        }
    }

    private void requireNothingLost(Path file) throws IOException {
        if (isInInputFolder(file)) {
            // An empty file may be the log that a JVM has just opened.
            if (Files.size(file) == 0 || holdsGcData(file)) {
                throw new OptionException(
                        file + " is an input too, as it lies in an input folder; write to a file outside that");
            }
        } else if (!request.force() && !isOwnOutput(file) && holdsGcData(file)) {
            throw new OptionException(file + " holds GC data that pauselens did not write, and would be lost;"
                    + " write to another file, or replace it with --force");
        }
    }

    private boolean isInput(Path file) throws IOException {
        List<Input> inputs = request.inputs();
        return inputs.stream().flatMap(input -> input.path().stream()).anyMatch(path -> isSameFile(path, file))
                || (inputs.stream().anyMatch(input -> input.path().isEmpty()) && isOpen(file));
    }

    /** A stream, such as standard input, does not tell its file. That file is among those that this process has open. */
    private static boolean isOpen(Path file) throws IOException {
        if (!Files.isDirectory(OPEN_FILES)) {
            return false;
        }
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(OPEN_FILES)) {
            for (Path descriptor : descriptors) {
                boolean isStandardOutput = descriptor.endsWith("1") || descriptor.endsWith("2");
                if (!isStandardOutput && isSameFile(descriptor, file)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInInputFolder(Path file) throws IOException {
        for (Input input : request.inputs()) {
            Path folder = input.path().filter(Files::isDirectory).orElse(null);
            if (folder != null
                    && FolderWalk.files(folder, InputRouter.MAX_INPUTS, passedOver -> {}, unreadable -> {}).stream()
                            .anyMatch(listed -> isSameFile(listed, file))) {
                return true;
            }
        }
        return false;
    }

    private boolean isReadThroughAddress(Path file) throws IOException {
        for (Address address : request.addresses()) {
            Source source = providers
                    .claiming(Source.class, Source::schemes, address.scheme())
                    .orElse(null);
            if (source != null && affirms(source, () -> source.reads(address.scheme(), address.target(), file))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOwnOutput(Path file) throws IOException {
        List<PhaseTimeSink> sinks = new ArrayList<>(providers.all(PhaseTimeSink.class));
        for (Request.SinkChoice choice : request.sinks()) {
            if (choice.instance() != null) {
                sinks.add(choice.instance());
            }
        }
        for (PhaseTimeSink sink : sinks) {
            if (affirms(sink, () -> sink.wrote(file))) {
                return true;
            }
        }
        return SummaryFile.recognises(SniffedInput.head(Input.of(file)));
    }

    private boolean affirms(Provider provider, ProviderCalls.Question<Boolean, IOException> question)
            throws IOException {
        try {
            return providers.calls().doingIo().ask(provider, question).orElse(false);
        } catch (Abort e) {
            throw Abort.unwrap(e);
        }
    }

    private boolean holdsGcData(Path file) throws IOException {
        return new GcDataProbe(providers).finds(EarlierReport.withoutQuotedInput(file));
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false; // One of them does not exist.
        }
    }
}
