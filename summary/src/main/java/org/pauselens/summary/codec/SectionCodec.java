package org.pauselens.summary.codec;

import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** The saved form of what a plugin's section shows, which needs no plugin to be read again. */
public final class SectionCodec {
    private SectionCodec() {}

    public static void write(Encoder out, SectionContent section) throws IOException {
        out.text(section.title());
        out.list(section.figures().entrySet(), figure -> {
            out.text(figure.getKey());
            writeValue(out, figure.getValue());
        });
        out.list(section.tables(), table -> {
            out.text(table.title());
            out.list(table.columns(), out::text);
            out.list(table.rows(), row -> out.list(row, value -> writeValue(out, value)));
            out.numbers(table.omittedRows(), table.samples().orElse(0));
        });
        out.list(section.trees(), tree -> writeTree(out, tree));
        out.list(section.series(), series -> {
            out.text(series.title());
            out.text(series.unit().name());
            out.list(series.times(), time -> RunCodec.writeTimestamp(out, time));
            out.list(series.amounts(), out::fraction);
        });
    }

    public static SectionContent read(Decoder in) throws IOException {
        SectionContent.Builder section = SectionContent.builder(in.text());
        in.list(() -> section.figure(in.text(), readValue(in)));
        in.list(() -> section.table(readTable(in)));
        in.list(() -> section.tree(readTree(in, SectionTree.MAX_DEPTH)));
        in.list(() -> section.series(readSeries(in)));
        return section.build();
    }

    private static void writeValue(Encoder out, SectionValue value) throws IOException {
        out.optional(value.unit().map(SectionUnit::name), out::text);
        out.optional(value.amount());
        out.optional(value.text(), out::text);
    }

    private static SectionValue readValue(Decoder in) throws IOException {
        Optional<SectionUnit> unit = in.optional(in::text).map(SectionUnit::valueOf);
        double amount = in.optionalDouble().orElse(Double.NaN);
        Optional<SectionValue> text = in.optional(in::text).map(SectionValue::of);
        return text.or(() -> unit.map(of -> SectionValue.of(of, amount))).orElse(SectionValue.absent());
    }

    private static SectionTable readTable(Decoder in) throws IOException {
        SectionTable.Builder table =
                SectionTable.builder(in.text(), in.list(in::text).toArray(String[]::new));
        in.list(() -> table.row(in.list(() -> readValue(in)).toArray(SectionValue[]::new)));
        return table.omitted(in.number()).sharesOf(in.number()).build();
    }

    private static void writeTree(Encoder out, SectionTree tree) throws IOException {
        out.text(tree.name());
        out.text(tree.unit().name());
        out.fraction(tree.amount());
        out.list(tree.parts(), part -> writeTree(out, part));
    }

    private static SectionTree readTree(Decoder in, int levelsLeft) throws IOException {
        if (levelsLeft == 0) {
            throw new IOException("a tree is too deep");
        }
        return SectionTree.of(
                in.text(), SectionUnit.valueOf(in.text()), in.fraction(), in.list(() -> readTree(in, levelsLeft - 1)));
    }

    private static SectionSeries readSeries(Decoder in) throws IOException {
        SectionSeries.Builder series = SectionSeries.builder(in.text(), SectionUnit.valueOf(in.text()));
        Iterator<Timestamp> times = in.list(() -> RunCodec.readTimestamp(in)).iterator();
        in.list(() -> series.add(times.next(), in.fraction()));
        return series.build();
    }
}
