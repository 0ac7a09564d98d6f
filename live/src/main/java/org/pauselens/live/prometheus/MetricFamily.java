package org.pauselens.live.prometheus;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** The series of one metric. Their number is limited: further label values share a series, labelled "other". */
final class MetricFamily {
    /** The types of Prometheus's text format. */
    enum MetricType {
        COUNTER,
        GAUGE,
        HISTOGRAM
    }

    static final String OTHER = "other";

    private static final int LONGEST_VALUE = 200;
    private static final int NANOS_SCALE = 9;
    private static final long[] BOUNDS_NANOS = LongStream.of(
                    100,
                    250,
                    500,
                    1_000,
                    2_500,
                    5_000,
                    10_000,
                    25_000,
                    50_000,
                    100_000,
                    200_000,
                    500_000,
                    1_000_000,
                    2_500_000,
                    5_000_000,
                    10_000_000,
                    30_000_000)
            .map(TimeUnit.MICROSECONDS::toNanos)
            .toArray();

    private final String name;
    private final MetricType type;
    private final String help;
    private final int mostSeries;
    private final List<String> labels;
    private final Map<List<String>, Series> series = new LinkedHashMap<>();

    /** A metric whose name has "seconds" in it is given nanoseconds. */
    MetricFamily(String name, MetricType type, String help, int mostSeries, String... labels) {
        this.name = "pauselens_" + name;
        this.type = type;
        this.help = help;
        this.mostSeries = mostSeries;
        this.labels = List.of(labels);
    }

    Series of(String... values) {
        List<String> key = Arrays.stream(values).map(MetricFamily::shorten).toList();
        if (series.size() >= mostSeries && !series.containsKey(key)) {
            key = Collections.nCopies(values.length, OTHER);
        }
        return series.computeIfAbsent(key, absent -> new Series());
    }

    /** A label's value, cut to a length that keeps the metrics small. */
    private static String shorten(String value) {
        return value.codePointCount(0, value.length()) <= LONGEST_VALUE
                ? value
                : value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE));
    }

    void clear() {
        series.clear();
    }

    void writeTo(StringBuilder text) {
        if (series.isEmpty()) {
            return;
        }
        text.append("# HELP ").append(name).append(' ').append(help).append('\n');
        text.append("# TYPE ")
                .append(name)
                .append(' ')
                .append(type.name().toLowerCase(Locale.ROOT))
                .append('\n');
        series.forEach((values, figures) -> figures.writeTo(text, pairs(values)));
    }

    private String pairs(List<String> values) {
        StringJoiner pairs = new StringJoiner(",");
        for (int i = 0; i < values.size(); i++) {
            String escaped =
                    values.get(i).replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
            pairs.add(labels.get(i) + "=\"" + escaped + "\"");
        }
        return pairs.toString();
    }

    private static String seconds(double nanos) {
        return BigDecimal.valueOf(nanos)
                .movePointLeft(NANOS_SCALE)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** The figures for one set of label values. */
    final class Series {
        private final long[] counts = new long[type == MetricType.HISTOGRAM ? BOUNDS_NANOS.length + 1 : 0];
        private double value;

        void set(double latest) {
            value = latest;
        }

        void add(double amount) {
            value += amount;
        }

        void observe(long nanos) {
            int index = Arrays.binarySearch(BOUNDS_NANOS, nanos);
            counts[index >= 0 ? index : -index - 1]++;
            value += nanos;
        }

        private void writeTo(StringBuilder text, String pairs) {
            String number = name.contains("_seconds")
                    ? seconds(value)
                    : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
            if (type != MetricType.HISTOGRAM) {
                line(text, "", pairs, number);
                return;
            }
            long count = 0;
            for (int i = 0; i < counts.length; i++) {
                count += counts[i];
                String bound = i < BOUNDS_NANOS.length ? seconds((double) BOUNDS_NANOS[i]) : "+Inf";
                line(
                        text,
                        "_bucket",
                        pairs + (pairs.isEmpty() ? "" : ",") + "le=\"" + bound + "\"",
                        Long.toString(count));
            }
            line(text, "_sum", pairs, number);
            line(text, "_count", pairs, Long.toString(count));
        }

        private void line(StringBuilder text, String suffix, String pairs, String number) {
            text.append(name).append(suffix).append(pairs.isEmpty() ? "" : "{" + pairs + "}");
            text.append(' ').append(number).append('\n');
        }
    }
}
