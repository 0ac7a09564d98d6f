package org.pauselens.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.pauselens.api.spi.Quantity;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** A row of {@code samples/findings/recordings.tsv}. An outcome such as {@code fires-g1} is a further case of its rule. */
record RuleRecording(String rule, String outcome, int jdk, List<String> flags, String options) {
    static List<RuleRecording> all() throws IOException {
        return Files.readAllLines(Samples.own("findings/recordings.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row ->
                        new RuleRecording(row[0], row[1], Integer.parseInt(row[2]), List.of(row[4].split(" ")), row[6]))
                .toList();
    }

    String name() {
        return rule + "." + outcome;
    }

    boolean fires() {
        return outcome.startsWith("fires");
    }

    Analysis analysis(PauseLens lens) {
        Analysis analysis = lens.analysis().input(Samples.own("findings/" + name() + ".log.gz"));
        return options.equals("-")
                ? analysis
                : analysis.goal(Duration.ofNanos((long) Quantity.DURATION.parse(options.replace("--goal ", ""))));
    }
}
