package com.example.alerts.sink;

import com.example.alerts.AlertChannel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.SinkContext;

/** The sink {@code alerts}: tells the user and every {@link AlertChannel} of a long pause, then keeps quiet a while. */
public final class AlertSink implements PhaseTimeSink {
    @Override
    public String name() {
        return "alerts";
    }

    @Override
    public String description() {
        return "an alert for a long pause (over=200ms, quiet=60s)";
    }

    @Override
    public Session open(SinkContext context) {
        Options options = context.options().allowOnly("over", "quiet");
        double overNanos = Quantity.DURATION.parse(options.get("over").orElse("200ms"));
        double quietNanos = Quantity.DURATION.parse(options.get("quiet").orElse("60s"));
        List<AlertChannel> channels = new ArrayList<>();
        ServiceLoader.load(AlertChannel.class, getClass().getClassLoader()).forEach(channels::add);
        return run -> new RunListener() {
            private double quietUntilNanos = Double.NEGATIVE_INFINITY;

            @Override
            public void onPause(Pause pause) {
                long nowNanos = pause.start().map(Timestamp::nanos).orElseGet(System::nanoTime);
                if (pause.durationNanos() > overNanos && nowNanos >= quietUntilNanos) {
                    quietUntilNanos = nowNanos + quietNanos;
                    raise(
                            String.format(
                                    Locale.ROOT,
                                    "%s: a pause of %.1f ms, %s",
                                    run.name(),
                                    pause.durationNanos() / 1e6,
                                    pause.kind()),
                            channels,
                            context);
                }
            }
        };
    }

    private static void raise(String text, List<AlertChannel> channels, SinkContext context) {
        context.inform(text);
        for (AlertChannel channel : channels) {
            try {
                channel.send(text);
            } catch (IOException e) {
                // One channel that is down must not end the watch, nor silence the others.
                context.inform("the alert was not delivered: " + e.getMessage());
            }
        }
    }
}
