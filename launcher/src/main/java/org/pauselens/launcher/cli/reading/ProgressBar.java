package org.pauselens.launcher.cli.reading;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.cli.spi.Terminal;

/** Waits for a reading, and shows a terminal how far a long one is. */
public final class ProgressBar {
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final int WIDTH = 30;

    private ProgressBar() {}

    public static Report run(Analysis analysis, Terminal terminal) throws IOException {
        return run(analysis, terminal, terminal.errIsTty());
    }

    public static Report run(Analysis analysis, Terminal terminal, boolean shown) throws IOException {
        try (Reading reading = analysis.start()) {
            // Ctrl-C must leave no half-written output behind.
            Thread hook = new Thread(reading::close);
            Runtime.getRuntime().addShutdownHook(hook);
            boolean drawn = false;
            while (shown && !reading.endsWithin(INTERVAL)) {
                terminal.err().print("\r" + line(reading.bytesRead(), reading.totalBytes()) + "\033[K");
                drawn = true;
            }
            if (drawn) {
                terminal.err().print("\r\033[K");
            }
            return reading.await();
        }
    }

    static String line(long doneBytes, OptionalLong totalBytes) {
        if (totalBytes.isEmpty()) {
            return "reading  " + Amounts.size(doneBytes);
        }
        long total = totalBytes.getAsLong();
        long done = Math.min(doneBytes, total);
        int filled = (int) (WIDTH * done / total);
        return "reading  [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + 100 * done / total + "%  "
                + Amounts.size(done) + " of " + Amounts.size(total);
    }
}
