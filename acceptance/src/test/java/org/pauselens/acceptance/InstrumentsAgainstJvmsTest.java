package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Pause;
import org.pauselens.histograms.AgeTable;
import org.pauselens.phases.WorkerDataArray;
import org.pauselens.testsupport.Samples;

/** The instruments, given what real JVMs measured, must come to what those JVMs printed. */
class InstrumentsAgainstJvmsTest {
    private static final Pattern SUMMARY = Pattern.compile(".*GC\\(\\d+\\) +(\\S.*?) +Min: .*");
    private static final Pattern DETAIL = Pattern.compile(".*GC\\(\\d+\\) {30,}([-\\d. ]+)");
    private static final Pattern FIGURE = Pattern.compile("(Min|Avg|Max|Diff|Sum|Workers): +(-?[\\d.]+)");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk11-serial.log",
                "jdk17-serial.log",
                "jdk21-serial.log",
                "jdk25-serial.log",
                "jdk11-g1.log",
                "jdk17-g1.log.gz",
                "jdk21-g1.log.gz",
                "jdk25-g1.log.gz"
            })
    void theAgeTableGivesEveryPrintedThreshold(String name) throws IOException {
        Path log = Samples.shared("samples/recorded/collectors/" + name);
        List<Integer> computed = new ArrayList<>();
        List<Long> previous = List.of();
        for (Pause pause : HotSpotSinkTest.read(log).get(0).pauses()) {
            if (pause.ages().isPresent()) {
                Ages ages = pause.ages().get();
                List<Long> own = ages.bytesByAge().orElseThrow();
                List<Long> sizes = name.contains("g1") ? previous : own;
                AgeTable table = new AgeTable(ages.maxThreshold().orElseThrow());
                IntStream.range(0, sizes.size()).forEach(age -> table.add(age, sizes.get(age)));
                computed.add(table.computeTenuringThreshold(
                        ages.desiredSurvivorBytes().orElseThrow()));
                previous = own;
            }
        }
        List<Integer> printed = Pattern.compile("new threshold (\\d+)")
                .matcher(new String(Samples.bytes(log), UTF_8))
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .toList();
        assertThat(computed).isNotEmpty().isEqualTo(printed);
    }

    @Test
    void workersValuesGiveTheJvmsSummariesUpToItsRounding() throws IOException {
        Path log = Samples.shared("samples/recorded/one-run/level-trace.log.gz");
        List<String> lines = new String(Samples.bytes(log), UTF_8).lines().toList();
        int rows = 0;
        for (int i = 1; i < lines.size(); i++) {
            Matcher summary = SUMMARY.matcher(lines.get(i - 1));
            Matcher detail = DETAIL.matcher(lines.get(i));
            if (summary.matches() && detail.matches()) {
                String printed = lines.get(i - 1).substring(summary.start(1));
                WorkerDataArray array =
                        filled(summary.group(1), printed, detail.group(1).split(" +"));
                assertThat(lines.get(i)).endsWith(array.detailLine());
                assertSameSummary(array, printed, detail.group(1).contains("."));
                rows++;
            }
        }
        assertThat(rows).isGreaterThan(1_000);
    }

    private static WorkerDataArray filled(String title, String summary, String[] slots) {
        boolean isTime = String.join("", slots).contains(".");
        WorkerDataArray array = !isTime
                ? WorkerDataArray.ofCounts(title, slots.length)
                : summary.contains("Sum:")
                        ? WorkerDataArray.ofTimes(title, slots.length)
                        : WorkerDataArray.ofTimestamps(title, slots.length);
        for (int worker = 0; worker < slots.length; worker++) {
            if (!slots[worker].equals("-")) {
                array.set(
                        worker,
                        new BigDecimal(slots[worker])
                                .movePointRight(isTime ? 6 : 0)
                                .longValueExact());
            }
        }
        return array;
    }

    /** Counts agree to the letter. Each time was rounded by up to 0.05 ms, and so was each figure made from them. */
    private static void assertSameSummary(WorkerDataArray array, String printed, boolean isTime) {
        String ours = array.summaryLine();
        if (!isTime) {
            assertThat(ours).isEqualTo(printed);
            return;
        }
        assertThat(FIGURE.matcher(ours).replaceAll("$1"))
                .isEqualTo(FIGURE.matcher(printed).replaceAll("$1"));
        Matcher theirs = FIGURE.matcher(printed);
        Matcher mine = FIGURE.matcher(ours);
        while (theirs.find() && mine.find()) {
            int roundings = switch (theirs.group(1)) {
                case "Avg", "Diff" -> 3;
                case "Sum" -> array.values().orElseThrow().workers() + 1;
                default -> 0;
            };
            assertThat(Double.parseDouble(mine.group(2)))
                    .as(printed)
                    .isCloseTo(Double.parseDouble(theirs.group(2)), within(0.05 * roundings + 1e-9));
        }
    }
}
