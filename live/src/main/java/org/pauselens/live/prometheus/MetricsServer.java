package org.pauselens.live.prometheus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.PhaseTimeSink;

/** The HTTP server. A scrape locks the metrics while their text is made, but not while it is sent. */
final class MetricsServer implements PhaseTimeSink.Session {
    private static final String PATH = "/metrics";

    private final RunMetrics metrics = new RunMetrics();
    private final ScrapeExecutor clients = new ScrapeExecutor();
    private final String host;
    private final HttpServer server;

    MetricsServer(String host, int port) throws IOException {
        this.host = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByName(host), port), 0);
        } catch (IOException e) {
            throw new IOException("cannot serve metrics at " + this.host + ":" + port + ": " + e.getMessage(), e);
        }
        server.createContext("/", this::answer);
        server.setExecutor(clients);
        server.start();
    }

    String url() {
        return "http://" + host + ":" + server.getAddress().getPort() + PATH;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String method = exchange.getRequestMethod();
            if (!PATH.equals(exchange.getRequestURI().getPath())) {
                send(exchange, 404, "The metrics are at " + PATH + ".\n");
            } else if (method.equals("GET") || method.equals("HEAD")) {
                send(exchange, 200, metrics.text());
            } else {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                send(exchange, 405, "Use GET.\n");
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
            return;
        }
        byte[] body = text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public RunListener startRun(Run run) {
        metrics.startRun(run);
        return metrics;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
