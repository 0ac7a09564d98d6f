package org.pauselens.launcher.cli.commands.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.results.DocumentWriter;
import org.pauselens.launcher.cli.results.ReportPublisher;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.InterruptGuard;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.PluginListener;

/** {@code pauselens watch}: shows pauses as they happen, and reports at the end. */
public final class WatchCommand extends BuiltInCommand {
    static final CommandOption PROMETHEUS =
            CommandOption.of("--prometheus", "[HOST:]PORT", "serve /metrics, on loopback unless a host is given");
    static final CommandOption DURATION =
            CommandOption.of("--duration", "DURATION", "stop after this long, such as 30s");

    private static final CommandOption PROFILE =
            CommandOption.toggle("--profile", "also record which code of a PID uses the memory");

    /** A plugin that takes longer to start joins the watch when it is ready. */
    private static final Duration PATIENCE_WITH_PLUGINS = Duration.ofSeconds(5);

    public WatchCommand() {
        super(
                "watch",
                "PID|FILE|ADDRESS",
                "show the pauses of a running JVM or a growing log as they happen; q or Ctrl-C ends it with the report");
    }

    @Override
    public List<CommandOption> options() {
        List<CommandOption> options = new ArrayList<>(List.of(PROMETHEUS, DURATION, PROFILE));
        options.addAll(ReportPublisher.OPTIONS);
        return options;
    }

    @Override
    public void loadPlugins(Path folder, PauseLens lens, Terminal terminal) throws IOException {
        lens.plugins().watch(folder, Duration.ofMillis(500), PATIENCE_WITH_PLUGINS);
    }

    @Override
    public boolean loadsPluginsLater(Arguments arguments) {
        return true;
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        if (arguments.operands().size() != 1 || arguments.operands().get(0).isEmpty()) {
            throw new OptionException("name one process id or log file, or - for standard input; jps lists the JVMs");
        }
        String target = arguments.operands().get(0);
        boolean isProcess = target.matches("\\d+");
        Optional<Duration> limit = arguments.duration(DURATION);
        if (limit.equals(Optional.of(Duration.ZERO))) {
            throw new OptionException("--duration must be more than 0");
        }
        if (arguments.has(PROFILE) && !isProcess) {
            throw new OptionException("--profile needs a process id; jps lists the JVMs");
        }
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal).followPlugins();
        String ofProcess = arguments.has(PROFILE) ? "profile:" : "pid:";
        String scheme = isProcess ? ofProcess : analysis.isAddress(target) ? "" : "follow:";
        analysis.address(scheme + (target.equals("-") ? "/dev/stdin" : target));
        arguments.get(PROMETHEUS).ifPresent(address -> analysis.sink("prometheus", serverOptions(address)));
        ReportPublisher publisher = new ReportPublisher(arguments, analysis, lens, terminal);
        PluginNews news = new PluginNews(terminal);
        lens.plugins().addListener(news);

        String name = isProcess ? "pid " + target : target;
        DocumentWriter document = new DocumentWriter(arguments, lens, terminal);
        boolean outIsFree = document.leavesRoomOnStandardOutput();
        // A report of a stated duration is not cut short just because no one reads the lines.
        boolean needsReader = limit.isEmpty() || document.file().isEmpty();
        WatchDisplay display =
                terminal.outIsTty() ? new LiveView(name, terminal) : new PauseLineDisplay(terminal, outIsFree);
        try (InterruptGuard interruption = new InterruptGuard()) {
            BooleanSupplier isOver = () ->
                    interruption.wasInterrupted() || display.wantsToQuit() || (needsReader && display.hasLostReader());
            Report report = watch(analysis.listener(display::listenTo), display, limit, isProcess, isOver);
            if (report.runs().isEmpty() && report.failures().isEmpty()) {
                throw new InputException(name + ": no GC data while it was watched");
            }
            return publisher.publish(report);
        } finally {
            lens.plugins().removeListener(news); // That they are uninstalled at the end is no news.
        }
    }

    private static Report watch(
            Analysis analysis,
            WatchDisplay display,
            Optional<Duration> limit,
            boolean isProcess,
            BooleanSupplier isOver)
            throws IOException {
        try (display;
                Reading reading = analysis.start()) {
            long startNanos = System.nanoTime();
            long limitNanos = limit.map(Duration::toNanos).orElse(Long.MAX_VALUE);
            while (!isOver.getAsBoolean() && !reading.endsWithin(WatchDisplay.TICK)) {
                display.tick(reading);
                if (isProcess && reading.bytesRead() == 0) {
                    startNanos = System.nanoTime(); // The time that attaching takes does not count.
                } else if (System.nanoTime() - startNanos >= limitNanos) {
                    break;
                }
            }
            return reading.stop();
        }
    }

    private static Options serverOptions(String address) {
        int colon = address.lastIndexOf(':');
        if (!address.substring(colon + 1).matches("\\d+")) {
            throw new OptionException("--prometheus '" + address + "' is not [HOST:]PORT");
        }
        Options options = Options.of("port", address.substring(colon + 1));
        return colon > 0 ? options.with("host", address.substring(0, colon)) : options;
    }

    private record PluginNews(Terminal terminal) implements PluginListener {
        @Override
        public void onState(Plugin plugin, Plugin.State state, String reason) {
            if (state == Plugin.State.ACTIVE || state == Plugin.State.FAILED || state == Plugin.State.UNINSTALLED) {
                terminal.tell("plugin " + plugin.name() + ": " + state.name().toLowerCase(Locale.ROOT)
                        + (reason.isEmpty() ? "" : ": " + reason));
            }
        }
    }
}
