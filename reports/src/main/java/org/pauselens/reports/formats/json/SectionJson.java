package org.pauselens.reports.formats.json;

import java.util.Locale;
import java.util.Map;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** One entry of a run's {@code sections}. */
final class SectionJson {
    private static final double NANOS_PER_MILLI = 1e6;

    private SectionJson() {}

    static void write(Json json, Map.Entry<String, SectionContent> named) {
        SectionContent section = named.getValue();
        json.object().key("name").text(named.getKey()).key("title").text(section.title());
        json.key("figures").object();
        section.figures().forEach((label, value) -> value(json.key(label), value));
        json.end();
        json.key("tables").array(section.tables(), SectionJson::table);
        json.key("trees").array(section.trees(), SectionJson::tree);
        json.key("series").array(section.series(), SectionJson::series);
        json.end();
    }

    private static void table(Json json, SectionTable table) {
        json.object().key("title").text(table.title()).key("columns").texts(table.columns());
        json.key("rows").array(table.rows(), (rows, row) -> {
            rows.array().oneLine();
            row.forEach(value -> value(rows, value));
            rows.end();
        });
        json.key("omittedRows").number(table.omittedRows()).end();
    }

    private static void tree(Json json, SectionTree tree) {
        json.object().oneLine().key("name").text(tree.name());
        value(json.key("amount"), SectionValue.of(tree.unit(), tree.amount()));
        json.key("parts").array(tree.parts(), SectionJson::tree).end();
    }

    private static void series(Json json, SectionSeries series) {
        json.object().key("title").text(series.title()).key("unit").text(unit(series.unit()));
        json.key("points").array();
        for (int i = 0; i < series.times().size(); i++) {
            ValuesJson.moment(
                    json.object().oneLine().key("time"), series.times().get(i));
            json.key("value")
                    .decimal(inUnit(series.unit(), series.amounts().get(i)))
                    .end();
        }
        json.end().end();
    }

    private static void value(Json json, SectionValue value) {
        SectionUnit unit = value.unit().orElse(null);
        if (unit == null) {
            json.text(value.text());
        } else {
            json.object()
                    .oneLine()
                    .key("value")
                    .decimal(inUnit(unit, value.amount().orElseThrow()));
            json.key("unit").text(unit(unit)).end();
        }
    }

    private static double inUnit(SectionUnit unit, double amount) {
        return unit == SectionUnit.DURATION ? amount / NANOS_PER_MILLI : amount;
    }

    private static String unit(SectionUnit unit) {
        return unit == SectionUnit.DURATION ? "ms" : unit.name().toLowerCase(Locale.ROOT);
    }
}
