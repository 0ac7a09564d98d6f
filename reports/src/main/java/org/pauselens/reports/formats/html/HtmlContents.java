package org.pauselens.reports.formats.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.reports.page.RunLink;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.ShortNames;

/** The page's list of contents, and the ids of what it links to. */
final class HtmlContents {
    private static final int MAX_TITLE_LENGTH = 90;

    private final Html links;
    private final Map<RunLink, Integer> runNumbers = new HashMap<>();
    private int runs;
    private int sections;

    HtmlContents(int maxTextLength) {
        links = new Html(maxTextLength);
    }

    /** The number in the ids of a run and of its row. */
    int numberOf(RunLink link) {
        return runNumbers.computeIfAbsent(link, unused -> runNumbers.size() + 1);
    }

    void addRun(int number, String title) {
        links.raw(runs++ == 0 ? "<div>" : "</div><div>");
        links.raw("<a class=\"run\" href=\"#run-" + number + "\">")
                .text(SafeText.shortened(
                        runs == 1 ? ShortNames.of(List.of(title)).get(0) : title, MAX_TITLE_LENGTH))
                .raw("</a>");
    }

    /** Adds a section of the latest run, and returns its id. */
    String addSection(String title) {
        String id = "section-" + ++sections;
        links.raw("<a href=\"#" + id + "\">").text(title).raw("</a>");
        return id;
    }

    int runs() {
        return runs;
    }

    @Override
    public String toString() {
        return links + (runs > 0 ? "</div>" : "");
    }
}
