package org.pauselens.launcher.engine.inputs;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.pauselens.api.spi.Input;

/** Copies pipes to temporary files, for a reading that must look at its inputs twice. Closing removes them. */
public final class RereadableInputs implements Closeable {
    private final List<Path> copies = new CopyOnWriteArrayList<>();

    public List<Input> of(List<Input> inputs) throws IOException {
        List<Input> rereadable = new ArrayList<>();
        for (Input input : inputs) {
            boolean isPipe = !input.isReopenable()
                    && input.path()
                            .map(path -> Files.exists(path) && !Files.isDirectory(path))
                            .orElse(true);
            rereadable.add(isPipe ? copyOf(input) : input);
        }
        return rereadable;
    }

    private Input copyOf(Input pipe) throws IOException {
        Path copy = Files.createTempFile("pauselens-", ".input");
        copies.add(copy);
        try (InputStream in = pipe.open();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        return Input.of(pipe.name(), () -> Files.newInputStream(copy));
    }

    @Override
    public void close() throws IOException {
        for (Path copy : copies) {
            Files.deleteIfExists(copy);
        }
    }
}
