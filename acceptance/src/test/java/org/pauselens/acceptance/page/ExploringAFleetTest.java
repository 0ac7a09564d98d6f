package org.pauselens.acceptance.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Pages of many runs, and of a diff. */
class ExploringAFleetTest extends InChromium {
    private static Report fleet;

    @BeforeAll
    static void readAFleet() throws IOException {
        Analysis analysis = lens.analysis();
        try (Stream<Path> files = Files.list(Samples.own("findings"))) {
            files.filter(file -> file.toString().endsWith(".fires.log.gz"))
                    .sorted()
                    .limit(26)
                    .forEach(analysis::input);
        }
        fleet = analysis.run();
    }

    @Test
    void theTableSortsAndEachRunIsALinkThatLeadsBack() throws IOException {
        open(lens.format(fleet, "html"));
        RunSummary slowest = Collections.max(
                fleet.runs(),
                Comparator.comparingLong(
                        run -> run.pauses().map(Distribution::max).orElse(0L)));
        JsonNode json = JsonMapper.shared()
                .readTree(lens.format(fleet, "json"))
                .get("runs")
                .get(fleet.runs().indexOf(slowest));

        button("Max").click();
        WebElement first = one(".sortable tbody a");
        assertThat(first.getText())
                .isEqualTo(Path.of(slowest.run().name()).getFileName().toString());
        first.click();

        assertThat(isInSight(one("article:target h1"))).isTrue();
        assertThat(one("article:target .range .value").getText())
                .isEqualTo(Amounts.count(json.at("/pauses/count").asLong()));
        one("article:target .back").click();
        assertThat(isInSight(first)).isTrue();
        assertThat(all(".sortable tbody a")).hasSize(26);
        assertThat(all("article:not(.outline) .back")).hasSize(26);
    }

    @Test
    void aMemberOfAMergeLeadsToItsFindings() throws IOException {
        Report merged = lens.merge(List.of(fleet));
        open(lens.format(merged, "html"));
        Member tenth = merged.runs().get(0).members().get(9);

        inSight(all(".sortable tbody a").get(9)).click();

        assertThat(one("article:target").getText())
                .contains(tenth.run().name(), tenth.findings().get(0).message());
    }

    @Test
    void aDiffHasBothTimelinesAndBothCurves() throws IOException {
        open(lens.format(
                lens.diff(lens.read(Samples.own("g1.log")), lens.read(Samples.own("jdk8-g1.log"))),
                "html",
                Options.none()));

        one("[data-chart=percentiles] figure").sendKeys(Keys.ARROW_RIGHT);

        assertThat(one(".readout").getText()).containsPattern("Base .* ms, New .* ms");
        assertThat(all("[data-timeline] .range"))
                .hasSize(2)
                .first()
                .extracting(WebElement::getText)
                .asString()
                .startsWith("Pauses\n24\n");
        assertThat(one("h1").getText()).isEqualTo("jdk8-g1.log against g1.log");
    }
}
