package org.pauselens.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Summary;

class MarkdownFormatTest {
    private static final List<Extension> GITHUB = List.of(TablesExtension.create(), AutolinkExtension.create());

    private static Document rendered(String markdown) {
        Parser parser = Parser.builder().extensions(GITHUB).build();
        return Jsoup.parse(HtmlRenderer.builder().extensions(GITHUB).build().render(parser.parse(markdown)));
    }

    private static List<String> tags(String markdown) {
        return rendered(markdown).getAllElements().stream()
                .map(Element::tagName)
                .filter(tag -> !tag.equals("code"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "</details><img src=x onerror=alert(1)>",
                "![a](x.png) [b](y)",
                "a | b \\| `c` **d** _e_ &amp;",
                "# title",
                "1. one",
                "- item",
                "---",
                "https://example.invalid/a www.example.invalid",
                "@someone #12 a@example.invalid :smile:"
            })
    void textFromTheInputStaysText(String text) throws IOException {
        List<String> harmless = Fixtures.everyShape("markdown", Fixtures.named("name"));
        List<String> hostile = Fixtures.everyShape("markdown", Fixtures.named(text));
        for (int i = 0; i < hostile.size(); i++) {
            assertThat(tags(hostile.get(i))).isEqualTo(tags(harmless.get(i)));
            assertThat(rendered(hostile.get(i)).text()).contains(text);
        }
    }

    @Test
    void findingsAreInTheOpenAndPhasesBehindAClick() throws IOException {
        Summary run = Fixtures.diagnosed(Fixtures.withOneSlowPause("a.log"), Fixtures.warning("weak"));
        Document page = rendered(Fixtures.write("markdown", Fixtures.report(run)));
        assertThat(page.select("body > ul").text()).contains("Try: Raise -XX:StringTableSize=1000003.");
        assertThat(page.select("details tr").eachText()).contains("Object Copy 400 ms 75.9% 4.00 ms 4.00 ms 1.5x");
    }

    @Test
    void fitsInAComment() throws IOException {
        RunSummary[] runs = new RunSummary[60];
        Arrays.fill(runs, Fixtures.named("<*>".repeat(1_000)));
        assertThat(Fixtures.write("markdown", Fixtures.report(runs)))
                .hasSizeLessThan(65_536)
                .contains("60 runs");
    }
}
