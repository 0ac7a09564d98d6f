package org.pauselens.live.prometheus;

import java.io.IOException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/** The sink {@code prometheus}. It serves for as long as the reading lasts. */
public final class PrometheusSink implements PhaseTimeSink {
    private static final String HOST = "host";
    private static final String PORT = "port";
    private static final int HIGHEST_PORT = 65_535;

    /** Made by the service loader. */
    public PrometheusSink() {}

    @Override
    public String name() {
        return "prometheus";
    }

    @Override
    public String description() {
        return "serves /metrics while reading: port=PORT (0 for any that is free), host=HOST (default 127.0.0.1)";
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        Options options = context.options().allowOnly(HOST, PORT);
        String port = options.require(PORT);
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > HIGHEST_PORT) {
            throw new OptionException("the port '" + port + "' is not a number from 0 to " + HIGHEST_PORT);
        }
        MetricsServer endpoint = new MetricsServer(options.get(HOST).orElse("127.0.0.1"), Integer.parseInt(port));
        context.inform("serving metrics at " + endpoint.url());
        return endpoint;
    }
}
