package org.pauselens.summary.saved;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Diagnosis;
import org.pauselens.summary.DiagnosisCodec;
import org.pauselens.summary.MemberView;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.summary.SummaryCodec;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.FindingCodec;
import org.pauselens.summary.codec.RunCodec;
import org.pauselens.summary.history.PauseSample;
import org.pauselens.summary.history.RunHistory;
import org.pauselens.summary.totals.CostTotals;
import org.pauselens.summary.totals.DerivedFigures;

/** Reads the body of a summary that 1.0 saved, whose values have no tags, and works out what it did not record. */
final class FormatOneMigration {
    /** The words with which 1.0 warned that pauses were lost. Format 1 has no other record of that. */
    private static final Pattern LOSS = Pattern.compile(String.join(
            "|",
            "^gap: ",
            "^the recording (lacks|stops before) ",
            " is cut off: its compressed data ends",
            "the figures leave out what it held",
            "no whole chunk can be read",
            "pauses may be missing",
            "are left out: the recording has only their sums",
            "a pause whose duration cannot be read",
            "a pause with a negative duration",
            "a collection of an unknown form",
            "cannot read this pause",
            " is skipped, as may be more",
            ": permission denied"));

    private FormatOneMigration() {}

    static Report read(Decoder in, SummaryCodec.SequenceLookup sequences) throws IOException {
        List<RunSummary> runs = in.list(() -> readRun(in, sequences.named(in.text())));
        List<String> warnings = in.list(in::text);
        List<Failure> failures = DiagnosisCodec.readFailures(in);
        if (!in.isAtEnd()) {
            throw new IOException("other data follows it");
        }
        return new ReportView(runs, warnings, failures, lossesIn(warnings, ""));
    }

    private static RunSummary readRun(Decoder in, SequenceProvider sequences) throws IOException {
        Run run = RunCodec.readFacts(in).build();
        DerivedFigures figures = DerivedFigures.read(in, sequences);
        CostTotals.derive(figures, run);
        RunHistory history = RunHistory.read(in, PauseSample.NONE, Optional.empty(), List.of());
        List<Member> members = in.list(() -> readMember(in, sequences));
        Diagnosis diagnosis = DiagnosisCodec.read(readFindings(in), in);
        List<String> warnings = in.list(in::text);
        Omissions coverage = lossesIn(warnings, run.name() + ": ").plus(gapsOf(run, figures.totals.elapsed.amount()));
        for (Member member : members) {
            coverage = coverage.plus(member.coverage());
        }
        return new Summary(run, figures, history, members, diagnosis, warnings, coverage);
    }

    private static Member readMember(Decoder in, SequenceProvider sequences) throws IOException {
        Run run = RunCodec.readFacts(in).build();
        OptionalLong elapsedNanos = in.optionalLong();
        OptionalDouble pausedShare = in.optionalDouble();
        Optional<Distribution> pauses = in.optional(() -> in.sequence(sequences));
        return new MemberView(
                run,
                elapsedNanos,
                pausedShare,
                pauses,
                in.optionalDouble(),
                readFindings(in),
                gapsOf(run, elapsedNanos),
                PauseSample.NONE,
                Optional.empty());
    }

    /** Advice was sentences only. */
    private static List<Finding> readFindings(Decoder in) throws IOException {
        return in.list(() -> {
            Finding.Builder finding = FindingCodec.readStatement(in)
                    .advice(in.list(in::text))
                    .explains(new LinkedHashSet<>(in.list(in::text)));
            in.optionalLong().ifPresent(finding::atStakeNanos);
            return finding.build();
        });
    }

    private static Omissions lossesIn(List<String> warnings, String prefix) {
        Omissions losses = Omissions.NONE;
        for (String warning : warnings) {
            if (LOSS.matcher(warning).find()) {
                losses = losses.plus(Omissions.because(prefix + warning));
            }
        }
        return losses;
    }

    /** Only a gap makes the elapsed time shorter than the time from a run's first moment to its last. */
    private static Omissions gapsOf(Run run, OptionalLong elapsedNanos) {
        boolean hasGap = run.first().isPresent()
                && run.last().isPresent()
                && elapsedNanos.orElse(Long.MAX_VALUE)
                        < run.last().get().nanos() - run.first().get().nanos();
        return hasGap ? Omissions.because(run.name() + ": part of the run is missing in a gap") : Omissions.NONE;
    }
}
