package org.pauselens.launcher.cli.commands.watch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.cli.spi.Terminal;

/**
 * The view on a terminal. After each drawing the cursor goes back to the view's first line, so a message that is
 * printed meanwhile takes that line and stays above the view.
 */
final class LiveView implements WatchDisplay {
    private static final int KEPT_PAUSES = 50;
    private static final long SUMMARY_NANOS = 500_000_000;
    private static final long BUSY_FRAME_NANOS = 50_000_000;
    private static final long MEASURE_NANOS = 1_000_000_000;
    private static final String CLEAR_BELOW = "\r\033[J";

    private final String name;
    private final Terminal terminal;
    private final Deque<Pause> recent = new ArrayDeque<>();
    private final Set<String> warned = new HashSet<>();
    private ViewLayout layout = ViewLayout.measure();
    private @Nullable RunSummary summary;
    private long measuredAtNanos = System.nanoTime();
    private long summarisedAtNanos = measuredAtNanos - SUMMARY_NANOS;
    private long drawnAtNanos = summarisedAtNanos;
    private volatile boolean hasNews;

    LiveView(String name, Terminal terminal) {
        this.name = name;
        this.terminal = terminal;
    }

    @Override
    public synchronized void onPause(Pause pause) {
        if (recent.size() == KEPT_PAUSES) {
            recent.removeLast();
        }
        recent.addFirst(pause);
        hasNews = true;
    }

    private synchronized List<Pause> takeRecent() {
        hasNews = false;
        return List.copyOf(recent);
    }

    @Override
    public void tick(Reading reading) throws IOException {
        long now = System.nanoTime();
        if (now - summarisedAtNanos >= SUMMARY_NANOS) {
            summarisedAtNanos = now;
            take(reading.snapshot());
        } else if (!hasNews || now - drawnAtNanos < BUSY_FRAME_NANOS) {
            return;
        }
        drawnAtNanos = now;
        draw(layout.lines(name, summary, takeRecent()));
        if (now - measuredAtNanos >= MEASURE_NANOS) {
            measuredAtNanos = now;
            layout = ViewLayout.measure();
        }
    }

    private void take(Report report) {
        summary =
                report.runs().isEmpty() ? null : report.runs().get(report.runs().size() - 1);
        for (String warning : report.warnings()) {
            if (warned.add(warning)) {
                terminal.tell("warning: " + warning);
            }
        }
    }

    private void draw(List<ViewLayout.Line> lines) throws IOException {
        // Wrapping is off meanwhile, so that each line takes one row however wide its characters are.
        StringJoiner frame = new StringJoiner("\n", "\r\033[?7l", "\n\033[J\033[?7h\033[" + lines.size() + "A");
        for (ViewLayout.Line line : lines) {
            boolean bold = line.isHeading() && terminal.wantsColour();
            frame.add("\033[K" + (bold ? "\033[1m" + line.text() + "\033[0m" : line.text()));
        }
        terminal.print(frame.toString());
    }

    @Override
    public void close() throws IOException {
        terminal.print(CLEAR_BELOW);
    }
}
