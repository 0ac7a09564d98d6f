package org.pauselens.launcher.cli.commands.watch;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.cli.spi.ScreenSize;
import org.pauselens.launcher.cli.spi.Signals;
import org.pauselens.launcher.cli.spi.Terminal;

/**
 * The view on a terminal. After each drawing the cursor goes back to the view's first line, so a message that is printed
 * meanwhile takes that line and stays above the view.
 */
final class LiveView implements WatchDisplay {
    private static final long SUMMARY_NANOS = 500_000_000;
    private static final long BUSY_FRAME_NANOS = 50_000_000;
    private static final String CLEAR_SCREEN = "\033[H\033[J";
    private static final String CLEAR_BELOW = "\r\033[J";

    private final String name;
    private final Terminal terminal;
    private final Optional<Keyboard> keyboard = Keyboard.open();
    private final Set<String> warned = new HashSet<>();
    private volatile Optional<RecentActivity> activity = Optional.empty();
    private ViewLayout layout = measure();
    private @Nullable RunSummary summary;
    private Optional<ActivityWindow> recent = Optional.empty();
    private List<Pause> pauses = List.of();
    private final AtomicBoolean wasResized = new AtomicBoolean();
    private long summarisedAtNanos = System.nanoTime() - SUMMARY_NANOS;
    private long drawnAtNanos = summarisedAtNanos;
    private boolean showsHelp;
    private boolean wantsToQuit;

    LiveView(String name, Terminal terminal) throws IOException {
        this.name = name;
        this.terminal = terminal;
        Signals.handle("WINCH", () -> wasResized.set(true));
    }

    private static ViewLayout measure() {
        ScreenSize size = ScreenSize.measure().orElse(new ScreenSize(24, 80));
        return new ViewLayout(size.rows(), size.columns());
    }

    @Override
    public RunListener listenTo(Run run) {
        RecentActivity latest = new RecentActivity(run, System::nanoTime);
        activity = Optional.of(latest);
        return latest;
    }

    @Override
    public void tick(Reading reading) throws IOException {
        String keys = keyboard.map(Keyboard::pressed).orElse("");
        wantsToQuit |= keys.contains("q") || keys.contains("Q");
        showsHelp = keys.isEmpty() ? showsHelp : !showsHelp && keys.contains("?");
        long now = System.nanoTime();
        List<Pause> latest = activity.map(RecentActivity::pauses).orElse(List.of());
        if (now - summarisedAtNanos >= SUMMARY_NANOS) {
            summarisedAtNanos = now;
            // In this order, the last minute holds no pause that the whole run lacks.
            recent = activity.flatMap(RecentActivity::window);
            take(reading.snapshot());
        } else if (keys.isEmpty() && (latest.equals(pauses) || now - drawnAtNanos < BUSY_FRAME_NANOS)) {
            return;
        }
        pauses = latest;
        drawnAtNanos = now;
        if (wasResized.getAndSet(false)) {
            layout = measure();
            // The terminal may have broken the old lines, so there is no telling where the view begins.
            terminal.print(CLEAR_SCREEN);
        }
        String hint = keyboard.isPresent() ? "q for the report, ? for help" : "Ctrl-C for the report";
        draw(layout.lines(new ViewLayout.Content(name, summary, recent, pauses, hint), showsHelp));
    }

    @Override
    public boolean wantsToQuit() {
        return wantsToQuit;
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

    private void draw(List<List<ViewLayout.Cell>> lines) throws IOException {
        // Wrapping is off meanwhile, so that each line takes one row however wide its characters are.
        StringJoiner frame = new StringJoiner("\n", "\r\033[?7l", "\n\033[J\033[?7h\033[" + lines.size() + "A");
        for (List<ViewLayout.Cell> line : lines) {
            frame.add(line.stream()
                    .map(cell -> cell.isHeading() && terminal.wantsColour()
                            ? "\033[1m" + cell.text() + "\033[0m"
                            : cell.text())
                    .collect(Collectors.joining("", "\033[K", "")));
        }
        terminal.print(frame.toString());
    }

    @Override
    public void close() throws IOException {
        if (keyboard.isPresent()) {
            keyboard.get().close();
        }
        terminal.print(CLEAR_BELOW);
    }
}
