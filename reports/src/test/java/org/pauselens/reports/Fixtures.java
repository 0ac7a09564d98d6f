package org.pauselens.reports;

import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.histograms.LogLinearProvider;
import org.pauselens.summary.FailureText;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.summary.compare.Comparison;
import org.pauselens.summary.fold.Summariser;
import org.pauselens.summary.merge.Merger;

/** Summaries of events built by hand, and the documents that the formats make of them. */
final class Fixtures {
    static final long MS = 1_000_000;
    static final Options UNFOLDED = Options.of(ReportFormat.UNFOLD, "true");

    private Fixtures() {}

    static Run.Builder g1(String name) {
        return Run.builder(name)
                .format(Names.Format.UNIFIED)
                .collector(Names.Collector.G1)
                .jdkFeature(17);
    }

    /** A pause of 4 ms of copying, the given time in a weak table, and 0.01 ms in one more phase. */
    static Pause.Builder pause(int id, long weakNanos) {
        Phase table = Phase.parallel("StringTable Weak", WorkerValues.of(2, weakNanos, weakNanos, 2 * weakNanos))
                .withItems(List.of(WorkItem.of("Dead", 900), WorkItem.of("Total", 1_000)));
        return Pause.builder(Names.Kind.YOUNG_NORMAL, 4 * MS + weakNanos + MS / 100)
                .id(id)
                .cause("G1 Evacuation Pause")
                .start(Timestamp.ofUptime(1_000 * MS * id))
                .heap(Occupancy.of(64 << 20, 8 << 20, 128 << 20))
                .phases(List.of(
                        Phase.serial("Tiny", MS / 100),
                        Phase.parallel("Object Copy", WorkerValues.of(2, 2 * MS, 6 * MS, 8 * MS)),
                        Phase.serial("Weak Processing", weakNanos).withChildren(List.of(table))));
    }

    /** 99 pauses of 5.01 ms and one, GC(50), of 31.01 ms. */
    static Summary withOneSlowPause(String name) {
        return summary(
                g1(name).build(),
                IntStream.range(0, 100)
                        .mapToObj(id -> pause(id, id == 50 ? 27 * MS : MS).build()));
    }

    static Summary steady(String name, int pauses, long weakNanos) {
        return diagnosed(summary(
                g1(name).build(),
                IntStream.range(0, pauses).mapToObj(id -> pause(id, weakNanos).build())));
    }

    static Summary summary(Run run, Stream<Pause> pauses, String... warnings) {
        Summariser summariser = new Summariser(run, new LogLinearProvider());
        pauses.forEach(summariser::onPause);
        Stream.of(warnings).forEach(summariser::onWarning);
        return summariser.finish();
    }

    static Summary diagnosed(Summary summary, Finding... findings) {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        for (Finding finding : findings) {
            verdicts.put(finding.rule(), Verdict.found(finding));
        }
        return summary.diagnosed(verdicts, OptionalLong.empty(), Map.of("rule.key", "1"), List.of());
    }

    static Finding warning(String rule) {
        return Finding.builder(rule, Severity.WARNING, "Interned strings are dying.")
                .advice(List.of("Raise -XX:StringTableSize=1000003."))
                .gcIds(List.of(50L))
                .build();
    }

    /** A run in which every name and message is the given text. */
    static Summary named(String text) {
        Run run = Run.builder(text).collector(text).jdkVersion(text).build();
        Stream<Pause> pauses = IntStream.range(1, 9)
                .mapToObj(id -> Pause.builder(text, id * MS)
                        .cause(text)
                        .marks(Set.of(text))
                        .start(Timestamp.ofUptime(id * 100 * MS))
                        .spaces(Map.of(text, Occupancy.of(2, 1)))
                        .phases(List.of(Phase.serial(text, id * MS).withItems(List.of(WorkItem.of(text, 1)))))
                        .build());
        Finding finding = Finding.builder(text, Severity.CRITICAL, text)
                .evidence(List.of(text))
                .advice(List.of(text))
                .build();
        return summary(run, pauses, text)
                .diagnosed(
                        Map.of(text, Verdict.found(finding), "other", Verdict.cannotTell(MissingDetail.of(text, text))),
                        OptionalLong.empty(),
                        Map.of(text, text),
                        List.of(new FailureText(text, text, text)));
    }

    static Report report(RunSummary... runs) {
        return new ReportView(List.of(runs), List.of(), List.of());
    }

    static ReportFormat format(String name) {
        return ServiceLoader.load(ReportFormat.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static String write(String format, Report report) throws IOException {
        return write(format, report, Options.none());
    }

    static String write(String format, Report report, Options options) throws IOException {
        StringWriter out = new StringWriter();
        format(format).write(report, options, out);
        return out.toString();
    }

    static String diff(String format, RunSummary base, RunSummary candidate) throws IOException {
        StringWriter out = new StringWriter();
        format(format).writeDiff(Comparison.of(report(base), report(candidate)), Options.none(), out);
        return out.toString();
    }

    /** The run alone, beside another, merged with it, and in a diff. */
    static List<String> everyShape(String format, RunSummary run) throws IOException {
        Report two = report(run, steady("other.log", 20, MS));
        return List.of(
                write(format, report(run)),
                write(format, report(run), UNFOLDED),
                write(format, two),
                write(format, Merger.merge(List.of(two))),
                diff(format, two.runs().get(1), run));
    }
}
