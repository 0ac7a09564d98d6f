package org.pauselens.launcher.cli.commands.watch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.pauselens.launcher.cli.spi.InterruptGuard;
import org.pauselens.launcher.cli.spi.Stty;

/** Reads single keys from the controlling terminal, until it is closed. */
final class Keyboard implements Closeable {
    private final String modesBefore;
    private final InputStream keys;

    /** A second signal ends the process at once, so the first one already restores the terminal. */
    private final InterruptGuard restoring;

    private Keyboard(String modesBefore) throws IOException {
        this.modesBefore = modesBefore;
        this.keys = new FileInputStream("/dev/tty");
        this.restoring = new InterruptGuard(() -> Stty.run(modesBefore));
        Stty.run("-icanon", "-echo", "min", "0", "time", "0");
    }

    /** There is none without a terminal, or in the background, where setting its modes would stop the process. */
    static Optional<Keyboard> open() throws IOException {
        Optional<String> modes = isInForeground() ? Stty.run("-g") : Optional.empty();
        return modes.isPresent() ? Optional.of(new Keyboard(modes.get())) : Optional.empty();
    }

    /** Only Linux tells: after the program's name, the third field is its group and the sixth is the terminal's. */
    private static boolean isInForeground() throws IOException {
        Path status = Path.of("/proc/self/stat");
        if (!Files.exists(status)) {
            return true;
        }
        String text = Files.readString(status, ISO_8859_1);
        String[] fields = text.substring(text.lastIndexOf(')') + 2).split(" ", -1);
        return fields[2].equals(fields[5]);
    }

    /** The keys that were pressed since the last call. It never waits. */
    String pressed() {
        try {
            byte[] waiting = new byte[keys.available()];
            int count = waiting.length > 0 && isInForeground() ? keys.read(waiting) : 0;
            return new String(waiting, 0, Math.max(0, count), UTF_8);
        } catch (IOException e) {
            return ""; // The terminal has hung up, and its signal ends the watch.
        }
    }

    @Override
    public void close() throws IOException {
        try (keys;
                restoring) {
            if (isInForeground()) {
                Stty.run(modesBefore);
            }
        }
    }
}
