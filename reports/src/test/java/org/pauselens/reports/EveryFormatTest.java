package org.pauselens.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.FailureText;
import org.pauselens.summary.ReportView;

@ParameterizedClass
@ValueSource(strings = {"text", "json", "markdown", "html"})
record EveryFormatTest(String format) {
    @Test
    void spellsOutCharactersThatWouldSteerATerminal() throws IOException {
        for (String document : Fixtures.everyShape(format, Fixtures.named("a\033[2Jb\r\n\u009b\u202e\ud800z"))) {
            assertThat(document)
                    .doesNotContain("\033", "\r", "\u009b", "\u202e", "\ud800")
                    .contains("u001b");
        }
    }

    @Test
    void isTheSameInEveryLocale() throws IOException {
        RunSummary run = Fixtures.diagnosed(Fixtures.withOneSlowPause("a.log"), Fixtures.warning("weak"));
        List<String> expected = Fixtures.everyShape(format, run);
        Locale original = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(Fixtures.everyShape(format, run)).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void copesWithNoPausesAndPausesOfNoLength() throws IOException {
        Run run = Run.builder("odd.log").build();
        Pause instant = Pause.builder("Young", 0)
                .phases(List.of(Phase.serial("Other", -1_000)))
                .build();
        for (RunSummary summary : List.of(
                Fixtures.summary(run, Stream.of()),
                Fixtures.summary(run.toBuilder().pausesLogged(false).build(), Stream.of()),
                Fixtures.summary(run, Stream.of(instant, instant)))) {
            for (String document : Fixtures.everyShape(format, summary)) {
                String content = format.equals("html")
                        ? Jsoup.parse(document).select("main").html()
                        : document;
                assertThat(content).contains("odd.log").doesNotContain("NaN", "Infinity", "Optional");
            }
        }
    }

    @Test
    void namesTheFailureThatMadeAReportIncomplete() throws IOException {
        Failure failure = new FailureText("my-rule", "mine.jar", "it threw");
        Report report = new ReportView(List.of(Fixtures.steady("a.log", 3, Fixtures.MS)), List.of(), List.of(failure));
        assertThat(Fixtures.write(format, report))
                .contains("my-rule", "mine.jar", format.equals("json") ? "\"incomplete\": true" : "INCOMPLETE")
                .doesNotContain("No problems found");
    }

    @Test
    void keepsTheWarningsOfRunsThatAreNotShownInFull() throws IOException {
        List<RunSummary> runs = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            runs.add(Fixtures.steady("run" + i, 3, Fixtures.MS));
        }
        runs.add(Fixtures.summary(Run.builder("short").build(), Stream.of(), "line 7 cannot be read"));
        assertThat(Fixtures.write(format, new ReportView(runs, List.of("a file was passed over"), List.of())))
                .contains("line 7 cannot be read", "a file was passed over");
    }
}
