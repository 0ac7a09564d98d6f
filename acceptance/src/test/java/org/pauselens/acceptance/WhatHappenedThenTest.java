package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Clock times, episodes and {@code explain}, on a week's log. */
class WhatHappenedThenTest {
    @TempDir
    static Path folder;

    private static Path week;
    private static Path wednesday;
    private static PauseLens lens;

    @BeforeAll
    static void writeLogs() throws IOException {
        lens = PauseLens.create();
        week = WeekLog.write(folder.resolve("week.log"), 5_000);
        wednesday = Files.write(
                folder.resolve("wednesday.log"),
                Files.readAllLines(week).stream()
                        .filter(line -> line.matches("\\[2026-03-0(4T[12]|5T0).*"))
                        .toList());
    }

    @AfterAll
    static void close() {
        lens.close();
    }

    @Test
    void everyFormatGivesTheClockTimeWithItsOffset() throws IOException {
        Report report = lens.read(week);
        for (String format : List.of("text", "markdown", "html")) {
            assertThat(lens.format(report, format))
                    .contains(
                            "2026-03-04 14:31:0",
                            "+01:00",
                            "The 7 episodes of Full (System.gc()) recur daily at about 02:00");
        }
    }

    @Test
    void theEpisodesAreTheBurstAndTheNightlyCollections() throws IOException {
        List<Episode> episodes = lens.read(week).runs().get(0).episodes();

        assertThat(episodes)
                .filteredOn(episode -> episode.cause().startsWith("Young"))
                .singleElement()
                .satisfies(burst -> {
                    assertThat(burst.durationNanos() / 1e9).isBetween(175.0, 182.0);
                    assertThat(burst.pausedShare()).isBetween(0.13, 0.16);
                    assertThat(burst.periodNanos()).isEmpty();
                });
        assertThat(episodes)
                .filteredOn(episode -> episode.cause().equals("Full (System.gc())"))
                .hasSize(7)
                .allSatisfy(full -> {
                    assertThat(full.pauses()).isEqualTo(1);
                    assertThat(full.periodNanos().orElseThrow() / 1e9).isCloseTo(86_400, within(1.0));
                });
        assertThat(lens.analysis()
                        .input(week)
                        .to("2026-03-03T01:00")
                        .run()
                        .runs()
                        .get(0)
                        .episodes())
                .isEmpty();
    }

    /** The log runs from 10:00 on Wednesday to 10:00 on Thursday. */
    @ParameterizedTest
    @CsvSource({
        "14:32, 14:33, 2026-03-04T14:32, 2026-03-04T14:33",
        "23:00, 2:30, 2026-03-04T23:00, 2026-03-05T02:30",
        "13:32Z, 13:33:30Z, 2026-03-04T14:32, 2026-03-04T14:33:30",
        "1:00, 2026-03-05T03:00, 2026-03-05T01:00, 2026-03-05T03:00",
        "2026-03-04T22:00, 03:00, 2026-03-04T22:00, 2026-03-05T03:00"
    })
    void aTimeWithoutADayMeansTheOneInTheInput(String from, String to, String datedFrom, String datedTo)
            throws IOException {
        Report piped = lens.analysis()
                .input(wednesday.toString(), Files.newInputStream(wednesday))
                .from(from)
                .to(to)
                .run();

        assertThat(lens.format(piped, "json"))
                .isEqualTo(lens.format(
                        lens.analysis()
                                .input(wednesday)
                                .from(datedFrom)
                                .to(datedTo)
                                .run(),
                        "json"));
    }

    @Test
    void aTimeJustBeforeTheInputKeepsAllOfIt() throws IOException {
        assertThat(lens.analysis()
                        .input(Samples.own("g1.log"))
                        .from("11:00")
                        .run()
                        .runs()
                        .get(0)
                        .pauses()
                        .orElseThrow()
                        .count())
                .isEqualTo(24);
    }

    @Test
    void anAmbiguousTimeIsRefusedWithItsDays() throws Exception {
        for (Command refused : List.of(
                Product.run("report", "--from", "14:32", week), Product.run("explain", "--at", "14:32", week))) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("14:32 occurs on 7 days", "2026-03-02T14:32");
        }
        assertThatThrownBy(() -> lens.analysis().from("14:40").to("14:32")).hasMessageContaining("swap");
    }

    @Test
    void explainsTheLongestPauseOfAMinute() throws Exception {
        Pause longest = lens.analysis()
                .input(wednesday)
                .from("14:32")
                .to("14:33")
                .run()
                .runs()
                .get(0)
                .slowest()
                .get(0)
                .pause();

        JsonNode answer = explain("--at", "14:32", wednesday);

        assertThat(answer.at("/pause/id").asLong()).isEqualTo(longest.id().orElseThrow());
        assertThat(answer.at("/normal/durationMs").asDouble()).isBetween(15.0, 19.0);
        assertThat(answer.at("/reasons/0").asString()).startsWith("Evacuate Collection Set took");
        assertThat(answer.at("/reasons/1").asString()).startsWith("Pauses crowded together");
        assertThat(answer.at("/before/2/id").asLong() + 2)
                .isEqualTo(answer.at("/after/0/id").asLong());
        assertThat(answer.at("/figures/userMs").isNull()).isTrue();
        assertThat(explain("--gc", longest.id().orElseThrow(), wednesday).get("pause"))
                .isEqualTo(answer.get("pause"));
    }

    @Test
    void saysWhenNothingWasUnusualOrTheInputLacksTheMoment() throws Exception {
        assertThat(Product.run("explain", "--gc", "20", week).out().replace('\n', ' '))
                .contains("Nothing that the input shows was unusual");
        assertThat(Product.run("explain", "--at", "2026-03-06T11:00", week).out())
                .contains("The input lacks 2026-03-06T11:00");

        Command outside = Product.run("explain", "--at", "2026-04-01T11:00", week);
        assertThat(outside.status()).isEqualTo(3);
        assertThat(outside.err()).contains("it covers 2026-03-02 09:00:00.010+01:00 to 2026-03-09");
        assertThat(Product.run("explain", "--gc", "99999", week).status()).isEqualTo(3);
    }

    /** Each moment lies inside a pause that the log shows with the sign. */
    @ParameterizedTest
    @CsvSource({
        "explicit-gc, 0.149s, System.gc(), asked for this collection",
        "evacuation-failure, 0.443s, Evacuation Failure, no room for the objects",
        "degenerated-gc, 0.250s, Degenerated, filled before the concurrent cycle",
        "heap-size, 0.300s, Full, The heap is too small"
    })
    void namesThePlantedCauseOfARealRun(String rule, String moment, String sign, String reason) throws Exception {
        JsonNode answer = explain("--at", moment, Samples.own("findings/" + rule + ".fires.log.gz"));

        assertThat(answer.get("pause").toString()).contains(sign);
        assertThat(answer.get("reasons").toString()).contains(reason);
    }

    private static JsonNode explain(String option, Object value, Path log) throws Exception {
        Command done = Product.run("explain", "--format", "json", option, value, log);
        assertThat(done.status()).as(done.err()).isZero();
        return JsonMapper.shared().readTree(done.out());
    }
}
