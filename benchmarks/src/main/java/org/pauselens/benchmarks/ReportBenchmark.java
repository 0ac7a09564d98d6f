package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.benchmarks.logs.Comparison;
import org.pauselens.benchmarks.logs.LogCase;

/**
 * The whole {@code ./pauselens report} beside {@code grep -c}, GCViewer and GCToolKit: time, peak memory, and whether
 * each got the pauses right. The logs are made on first use, and kept.
 */
public final class ReportBenchmark {
    private static final String USAGE =
            "usage: benchmarks/run report [--logs FOLDER] [--no-peers] [small|info|debug|jdk8|jdk8-large|huge]...";

    private ReportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of("benchmarks/target/logs");
        boolean withPeers = true;
        List<LogCase> cases = new ArrayList<>();
        for (int i = 0; i < args.length; i++) {
            Optional<LogCase> named = LogCase.named(args[i]);
            if (named.isPresent()) {
                cases.add(named.get());
            } else if (args[i].equals("--logs") && i + 1 < args.length) {
                folder = Path.of(args[++i]);
            } else if (args[i].equals("--no-peers")) {
                withPeers = false;
            } else {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
        boolean right = true;
        for (LogCase logCase :
                cases.isEmpty() ? List.of(LogCase.SMALL, LogCase.INFO, LogCase.DEBUG, LogCase.JDK8) : cases) {
            right &= Comparison.print(logCase, folder, withPeers);
        }
        System.exit(right ? 0 : 1);
    }
}
