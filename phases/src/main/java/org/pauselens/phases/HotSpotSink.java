package org.pauselens.phases;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.Set;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/**
 * The sink {@code hotspot}: any run as a unified log, which pauselens and other readers of GC logs take as a JVM's.
 *
 * <p>Its options are {@code file}, {@code level} ({@code info}, {@code debug} or the default, {@code trace}) and {@code
 * decimals} (1 to 6). Without that, a phase's time has as many as the run's JDK prints, or more where it would be rounded.
 */
public final class HotSpotSink implements PhaseTimeSink {
    /** Makes the provider. */
    public HotSpotSink() {}

    @Override
    public String name() {
        return "hotspot";
    }

    @Override
    public String description() {
        return "HotSpot's own log lines; file=FILE, level=info|debug|trace, decimals=1..6";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("log");
    }

    @Override
    public boolean wrote(Path file) throws IOException {
        return ConvertedLog.isOne(file);
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        Options options = context.options().allowOnly("file", "level", "decimals");
        LogLevel level = level(options.get("level").orElse("trace"));
        OptionalInt decimals =
                options.get("decimals").map(HotSpotSink::decimals).orElse(OptionalInt.empty());
        return new TextSession(options) {
            @Override
            public RunListener startRun(Run run) {
                return new RunPrinter(run, new UnifiedLogWriter(level, this::write), decimals);
            }
        };
    }

    private static LogLevel level(String value) {
        return switch (value) {
            case "info" -> LogLevel.INFO;
            case "debug" -> LogLevel.DEBUG;
            case "trace" -> LogLevel.TRACE;
            default -> throw new OptionException("option level=" + value + " must be info, debug or trace");
        };
    }

    private static OptionalInt decimals(String value) {
        if (!value.matches("[1-6]")) {
            throw new OptionException("option decimals=" + value + " must be from 1 to 6");
        }
        return OptionalInt.of(Integer.parseInt(value));
    }
}
