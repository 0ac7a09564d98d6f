package org.pauselens.launcher.cli.results;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.RunFigure;

/** A figure that a {@code --fail-on} condition can name, such as {@code p99}. */
record FailOnFigure(
        String key, Diff.Unit unit, Function<RunSummary, OptionalDouble> reader, Predicate<RunSummary> tooFewPauses) {
    static List<FailOnFigure> all() {
        List<FailOnFigure> all = new ArrayList<>();
        for (RunFigure metric : RunFigure.values()) {
            all.add(new FailOnFigure(metric.key(), metric.unit(), metric::of, metric::tooFewPauses));
        }
        all.add(ofPauses("total", Diff.Unit.NANOSECONDS, Distribution::sum));
        all.add(ofPauses("count", Diff.Unit.COUNT, Distribution::count));
        return all;
    }

    private static FailOnFigure ofPauses(String key, Diff.Unit unit, ToDoubleFunction<Distribution> figure) {
        return new FailOnFigure(
                key, unit, run -> run.pauses().stream().mapToDouble(figure).findFirst(), run -> false);
    }

    double parse(String amount) {
        return switch (unit) {
            case NANOSECONDS -> Quantity.DURATION.parse(amount);
            case SHARE -> share(amount);
            case BYTES -> Quantity.BYTES.parse(amount);
            case BYTES_PER_SECOND -> Quantity.BYTES.parse(amount.replaceFirst("/s$", ""));
            case PER_SECOND, COUNT, CORES -> Quantity.NUMBER.parse(amount);
        };
    }

    private static double share(String amount) {
        double share = Quantity.SHARE.parse(amount);
        if (share > 1) {
            throw new OptionException("'" + amount + "' is more than all of the time; write a share such as 5%");
        }
        return share;
    }

    String show(double value) {
        return switch (unit) {
            case NANOSECONDS -> Amounts.plain(value / 1e6) + "ms";
            case SHARE -> Amounts.plain(value * 100) + "%";
            case BYTES -> Amounts.plain(value / 0x1p20) + "m";
            case BYTES_PER_SECOND -> Amounts.plain(value / 0x1p20) + "m/s";
            case PER_SECOND, COUNT, CORES -> Amounts.plain(value);
        };
    }
}
