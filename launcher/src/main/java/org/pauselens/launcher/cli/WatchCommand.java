package org.pauselens.launcher.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.PluginListener;

final class WatchCommand implements Command {
    static final Option PROMETHEUS =
            Option.of("--prometheus", "[HOST:]PORT", "serve /metrics, on loopback unless a host is given");
    static final Option DURATION = Option.of("--duration", "DURATION", "stop after this long, such as 30s");

    @Override
    public String name() {
        return "watch";
    }

    @Override
    public String operands() {
        return "PID|FILE";
    }

    @Override
    public String summary() {
        return "show the pauses of a running JVM or a growing log as they happen; Ctrl-C ends it with the report";
    }

    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>(List.of(PROMETHEUS, DURATION));
        options.addAll(Publisher.OPTIONS);
        return options;
    }

    @Override
    public void loadPlugins(Path folder, PauseLens lens, Terminal terminal) throws IOException {
        lens.plugins().watch(folder);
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
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal)
                .address(isProcess ? "pid:" + target : "follow:" + (target.equals("-") ? "/dev/stdin" : target))
                .followPlugins();
        arguments.get(PROMETHEUS).ifPresent(address -> analysis.sink("prometheus", serverOptions(address)));
        Publisher publisher = new Publisher(arguments, analysis, lens, terminal);
        lens.plugins().addListener(new PluginNews(terminal));

        String name = isProcess ? "pid " + target : target;
        Document document = new Document(arguments, lens, terminal);
        boolean outIsFree = document.leavesRoomOnStandardOutput();
        // A report of a stated duration is not cut short just because no one reads the lines.
        boolean needsReader = limit.isEmpty() || document.file().isEmpty();
        Display display = terminal.outIsTty() ? new LiveView(name, terminal) : new PauseLines(terminal, outIsFree);
        try (Interruption interruption = new Interruption()) {
            BooleanSupplier isOver = () -> interruption.hasCome() || (needsReader && display.hasLostReader());
            Report report = watch(analysis.listener(run -> display), display, limit, isProcess, isOver);
            if (report.runs().isEmpty() && report.failures().isEmpty()) {
                throw new InputException(name + ": no GC data while it was watched");
            }
            return publisher.publish(report);
        }
    }

    private static Report watch(
            Analysis analysis, Display display, Optional<Duration> limit, boolean isProcess, BooleanSupplier isOver)
            throws IOException {
        try (display;
                Reading reading = analysis.start()) {
            long startNanos = System.nanoTime();
            long limitNanos = limit.map(Duration::toNanos).orElse(Long.MAX_VALUE);
            while (!isOver.getAsBoolean() && !reading.endsWithin(Display.TICK)) {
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
