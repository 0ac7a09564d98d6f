package org.pauselens.summary.merge;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.MemberView;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;

/**
 * Combines runs into one summary, in which each JVM counts once. Totals cannot be taken apart again and a JVM's fullest
 * input may come last, so runs are put aside until the result is asked for. Not thread-safe.
 */
public final class Merger implements Closeable {
    /** An earlier merge cannot give up one member, so it comes before single runs. */
    private static final Comparator<Addend> FULLEST_FIRST = Comparator.<Addend>comparingInt(
                    addend -> addend.members.size())
            .thenComparingLong(Addend::pauses)
            .thenComparing(Addend::isComplete)
            .thenComparingInt(Addend::detail)
            .reversed()
            .thenComparing(Addend::name);

    /** A single run or an earlier merge, and what must be known of it without loading it. */
    private record Addend(
            int arrival,
            String name,
            List<MemberView> members,
            long pauses,
            boolean isComplete,
            int detail,
            SummarySpool.Stored summary) {}

    private final List<Addend> addends = new ArrayList<>();
    private final SummarySpool spool;
    private @Nullable SequenceProvider sequences;
    private @Nullable List<RunSummary> result;

    /** Takes how many runs it may hold whole. Of the others only a {@link Member} stays in memory. */
    public Merger(int runsInMemory) {
        spool = new SummarySpool(runsInMemory);
    }

    /** The runs of all the reports as one. */
    public static Report merge(List<Report> reports) throws InputException {
        ReportView all = ReportView.joined(reports);
        Merger merger = new Merger(all.runs().size());
        for (RunSummary run : all.runs()) {
            merger.add(run);
        }
        return new ReportView(merger.result(), all.warnings(), all.failures(), all.skipped());
    }

    /** Adds a run, or all the members of an earlier merge. */
    public void add(RunSummary run) throws InputException {
        Summary summary = Summary.of(run);
        String name = run.run().name();
        if (sequences == null) {
            sequences = summary.sequences();
        } else if (!sequences.name().equals(summary.sequence())) {
            throw new InputException(name + ": made with sequence " + summary.sequence()
                    + ", so it cannot be merged with runs made with " + sequences.name()
                    + "; give all the same --sequence");
        }
        long pauses = summary.pauses().map(Distribution::count).orElse(-1L);
        int detail = phaseCount(summary.phases()) - summary.missingDetail().size();
        try {
            addends.add(new Addend(
                    addends.size(),
                    name,
                    MemberView.allOf(summary),
                    pauses,
                    summary.coverage().isComplete(),
                    detail,
                    spool.store(summary)));
        } catch (IOException e) {
            throw spoolFailure(e);
        }
        result = null;
    }

    private static int phaseCount(List<PhaseSummary> phases) {
        return phases.stream()
                .mapToInt(phase -> 1 + phaseCount(phase.children()))
                .sum();
    }

    /** The one merged summary, or none if nothing was added. More runs may follow. */
    public List<RunSummary> result() throws InputException {
        if (result == null && sequences != null) {
            MergedTotals merged = new MergedTotals(sequences);
            for (Addend addend : withoutRepeats(merged)) {
                try {
                    merged.add(addend.summary.load(), addend.members);
                } catch (IOException e) {
                    throw spoolFailure(e);
                } catch (ArithmeticException e) {
                    throw new InputException(addend.name + ": its times or sizes are too large to add up", e);
                }
            }
            result = List.of(merged.summary());
        }
        return result == null ? List.of() : result;
    }

    /** The addends that count, in the order of their arrival. What is left out is noted in the merge. */
    private List<Addend> withoutRepeats(MergedTotals merged) throws InputException {
        List<Addend> sorted = addends.stream().sorted(FULLEST_FIRST).toList();
        List<JvmIdentity> jvms = sorted.stream()
                .flatMap(addend -> addend.members.stream())
                .map(JvmIdentity::new)
                .toList();
        CountedJvms counted = new CountedJvms(jvms);
        List<Addend> kept = new ArrayList<>();
        int from = 0;
        for (Addend addend : sorted) {
            int to = from + addend.members.size();
            List<String> repeated = new ArrayList<>();
            for (int i = from; i < to; i++) {
                JvmIdentity jvm = jvms.get(i);
                counted.repeatedBy(i).ifPresent(repeat -> {
                    note(jvm, repeat, merged);
                    if (repeat.isCertain()) {
                        repeated.add(jvm.name());
                    }
                });
            }
            if (repeated.isEmpty()) {
                IntStream.range(from, to).forEach(counted::count);
                kept.add(addend);
            } else if (repeated.size() < addend.members.size()) {
                throw new InputException(
                        repeated.get(0) + ": this JVM is in two merged summaries, and cannot be taken out"
                                + " of either, so it would count twice; merge the logs or their single summaries instead");
            }
            from = to;
        }
        kept.sort(Comparator.comparingInt(Addend::arrival));
        return kept;
    }

    private static void note(JvmIdentity jvm, CountedJvms.Repeat repeat, MergedTotals merged) {
        String other = repeat.of().name();
        if (!repeat.isCertain()) {
            merged.warn(jvm.name() + ": may be the same JVM as " + other + ", but they have too few pauses in common to"
                    + " tell, so both are counted");
            return;
        }
        String counted = jvm.name() + ": the same JVM as " + other + ", so it is counted once, from " + other;
        if (jvm.reachesBeyond(repeat.of())) {
            merged.warnIncomplete(counted + ", which lacks some of its pauses");
        } else {
            merged.warn(counted);
        }
    }

    private static InputException spoolFailure(IOException cause) {
        return new InputException(
                "a merge of this many runs needs a temporary file in "
                        + InputException.reading(System.getProperty("java.io.tmpdir"), cause)
                                .getMessage()
                        + "; choose a folder with -Djava.io.tmpdir",
                cause);
    }

    /** Removes the temporary file, if there is one. */
    @Override
    public void close() throws IOException {
        spool.close();
    }
}
