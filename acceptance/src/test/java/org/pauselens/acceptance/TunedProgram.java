package org.pauselens.acceptance;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A tiny program to tune. Each start adds its process id to the file "started" in the working folder. */
public final class TunedProgram {
    private static final Object[] KEPT = new Object[3_000];
    private static final Path PORT = Path.of("port");

    private TunedProgram() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("drive")) {
            try (Socket service =
                    new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(Files.readString(PORT)))) {
                System.exit(service.getInputStream().read());
            }
        }
        note(ProcessHandle.current());
        switch (arguments[0]) {
            case "idle" -> System.out.println("read " + System.in.read());
            case "serve" -> serve();
            case "fragile" ->
                dependOn(ManagementFactory.getGarbageCollectorMXBeans().get(0).getName());
            default -> throw new IllegalStateException("no database here");
        }
    }

    private static void note(ProcessHandle process) throws IOException {
        Files.writeString(
                Path.of("started"), process.pid() + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Crashes under Parallel, and under G1 starts a child and hangs. */
    private static void dependOn(String collector) throws Exception {
        if (collector.startsWith("PS")) {
            System.exit(7);
        } else if (collector.startsWith("G1")) {
            note(new ProcessBuilder("sleep", "600").start().toHandle());
            Thread.sleep(600_000);
        }
        churn();
    }

    private static void serve() throws Exception {
        Thread.sleep(300);
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(PORT, Integer.toString(server.getLocalPort()));
            while (true) {
                try (Socket client = server.accept()) {
                    churn();
                    client.getOutputStream().write(0);
                }
            }
        }
    }

    private static void churn() {
        for (int i = 0; i < 400_000; i++) {
            KEPT[i % KEPT.length] = new byte[1000];
        }
    }
}
