package org.pauselens.sources.log;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.scratch.ScratchBytes;
import org.pauselens.sources.scratch.ScratchSpace;

/** What an input that can be opened only once has given, kept for more passes over it. */
final class PipeCopy {
    private final ScratchBytes bytes;
    private long length;
    private boolean isCutOff;

    /** Reads the input to its end, or until the reading is cancelled. */
    PipeCopy(Input input, ScratchSpace scratch, BooleanSupplier isCancelled) throws IOException {
        bytes = new ScratchBytes(scratch);
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = input.open()) {
            for (int count; !isCancelled.getAsBoolean() && (count = in.read(buffer)) >= 0; length += count) {
                bytes.write(buffer, 0, count);
            }
        } catch (EOFException e) {
            isCutOff = true;
        } catch (IOException e) {
            if (!isCancelled.getAsBoolean()) {
                throw e;
            }
        }
        bytes.close();
    }

    long length() {
        return length;
    }

    /** The bytes. Reading them in blocks ends as reading the input did. */
    InputStream open() {
        return new FilterInputStream(bytes.open()) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = in.read(target, offset, length);
                if (count < 0 && isCutOff) {
                    throw new EOFException();
                }
                return count;
            }
        };
    }
}
