package org.pauselens.reports.formats.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SectionValue;

/** A section's tree as boxes under their parents, each as wide as its amount. The script adds zooming and searching. */
final class FlameGraph {
    private FlameGraph() {}

    /** Writes the largest nodes, up to a number. */
    static void write(SectionTree tree, int mostBoxes, Html html) {
        List<Double> amounts = new ArrayList<>();
        collect(tree, amounts);
        amounts.sort(Comparator.reverseOrder());
        double tooSmall = amounts.size() > mostBoxes ? amounts.get(mostBoxes) : 0;
        html.element("p", "", tree.name()).open("div", "flame");
        box(tree, "all", tree.amount(), tree.amount(), tooSmall, html);
        html.raw("</div>\n");
    }

    private static void collect(SectionTree node, List<Double> amounts) {
        amounts.add(node.amount());
        node.parts().forEach(part -> collect(part, amounts));
    }

    private static void box(
            SectionTree node, String name, double parentAmount, double whole, double tooSmall, Html html) {
        html.raw("<div style=\"--part:" + Html.percent(Math.min(1, node.amount() / parentAmount)) + "\" data-share=\""
                + Amounts.fixed(node.amount() / whole, 6) + "\"><button type=\"button\" title=\"");
        html.text(name).raw("&#10;");
        html.text(Amounts.value(SectionValue.of(node.unit(), node.amount())) + ", "
                + Amounts.percent(node.amount() / whole));
        html.raw("\">").text(withoutPackage(name)).raw("</button>");
        for (SectionTree part : node.parts()) {
            if (part.amount() > tooSmall) {
                box(part, part.name(), node.amount(), whole, tooSmall, html);
            }
        }
        html.raw("</div>");
    }

    private static String withoutPackage(String name) {
        return name.replaceFirst("^(?:[a-z]\\w*+\\.){1,20}(?=[A-Z])", "");
    }
}
