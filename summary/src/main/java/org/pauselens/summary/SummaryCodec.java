package org.pauselens.summary;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.FindingCodec;
import org.pauselens.summary.codec.RunCodec;
import org.pauselens.summary.codec.SectionCodec;
import org.pauselens.summary.codec.TaggedParts;
import org.pauselens.summary.events.EpisodeView;
import org.pauselens.summary.events.PackedEvents;
import org.pauselens.summary.history.CrowdFinder;
import org.pauselens.summary.history.PauseSample;
import org.pauselens.summary.history.RunHistory;
import org.pauselens.summary.totals.DerivedFigures;

/**
 * The body of a saved summary of format 2: tagged parts, of which a run and a member hold parts again.
 *
 * <p>What a tag holds never changes. Anything new gets a new tag, which is read as {@linkplain TaggedParts#optional
 * optional} because earlier files lack it.
 */
public final class SummaryCodec {
    /** So that a saved summary stays at a few hundred kilobytes. */
    private static final int MOST_SAVED_PER_TRACK = 10_000;

    /** Finds the provider that a saved run names. */
    public interface SequenceLookup {
        SequenceProvider named(String name) throws IOException;
    }

    private SummaryCodec() {}

    public static void write(Encoder out, Report report) throws IOException {
        for (RunSummary run : report.runs()) {
            out.part("run", part -> writeRun(part, Summary.of(run)));
        }
        out.part("warnings", part -> part.list(report.warnings(), part::text));
        out.part("failures", part -> DiagnosisCodec.writeFailures(part, report.failures()));
        out.part("coverage", ReportView.skippedIn(report)::write);
    }

    public static Report read(Decoder body, SequenceLookup sequences) throws IOException {
        TaggedParts parts = new TaggedParts(body);
        return new ReportView(
                parts.<RunSummary>all("run", in -> readRun(in, sequences)),
                parts.required("warnings", in -> in.list(in::text)),
                parts.required("failures", DiagnosisCodec::readFailures),
                parts.required("coverage", Omissions::read));
    }

    /** One run, compressed, for this process to read again. */
    public static byte[] pack(Summary summary) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(Encoder.bytesOf(run -> writeRun(run, summary)));
        }
        return packed.toByteArray();
    }

    public static Summary unpack(byte[] packed, SequenceProvider sequences) throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return readRun(Decoder.of(in.readAllBytes()), name -> sequences);
        }
    }

    static void writeRun(Encoder out, Summary summary) throws IOException {
        out.part("sequence", part -> part.text(summary.sequence()));
        writeJvm(out, summary.run());
        out.part("totals", summary.figures().totals::write);
        out.part("cost", summary.figures().totals.cost::write);
        out.part("history", summary.history()::write);
        out.part(
                "crowd",
                part -> part.optional(summary.history().crowdedPart(), crowd -> CrowdFinder.write(part, crowd)));
        out.part("sample", summary.history().sample()::write);
        out.part("episodes", part -> part.list(summary.episodes(), episode -> EpisodeView.write(part, episode)));
        if (summary.packedEvents().isPresent()) {
            out.part("events", summary.packedEvents().get().thinnedTo(MOST_SAVED_PER_TRACK)::write);
        }
        for (Member member : summary.members()) {
            out.part("member", part -> writeMember(part, (MemberView) member));
        }
        out.part("diagnosis", part -> DiagnosisCodec.write(part, summary.diagnosis()));
        out.part("sizing", part -> SizingCodec.write(part, summary.diagnosis().sizing()));
        out.part("sections", part -> part.map(summary.sections(), section -> SectionCodec.write(part, section)));
        out.part("warnings", part -> part.list(summary.warnings(), part::text));
        out.part("coverage", summary.coverage()::write);
    }

    static Summary readRun(Decoder run, SequenceLookup lookup) throws IOException {
        TaggedParts parts = new TaggedParts(run);
        SequenceProvider sequences = lookup.named(parts.required("sequence", Decoder::text));
        DerivedFigures figures = parts.required("totals", in -> DerivedFigures.read(in, sequences));
        parts.required("cost", figures.totals.cost::read);
        PauseSample sample = parts.required("sample", PauseSample::read);
        Optional<Cost.CrowdedPart> crowd = parts.required("crowd", in -> in.optional(() -> CrowdFinder.read(in)));
        List<Episode> episodes = parts.required("episodes", in -> in.list(() -> EpisodeView.read(in)));
        Summary summary = new Summary(
                readJvm(parts),
                figures,
                parts.required("history", in -> RunHistory.read(in, sample, crowd, episodes)),
                parts.<Member>all("member", in -> readMember(in, sequences)),
                parts.required("diagnosis", in -> DiagnosisCodec.read(FindingCodec.read(in), in))
                        .sized(parts.required("sizing", SizingCodec::read))
                        .showing(parts.optional("sections", in -> in.map(() -> SectionCodec.read(in)))
                                .orElse(Map.of())),
                parts.required("warnings", in -> in.list(in::text)),
                parts.required("coverage", Omissions::read));
        return summary.withEvents(parts.optional("events", PackedEvents::read));
    }

    private static void writeJvm(Encoder out, Run run) throws IOException {
        out.part("jvm", part -> RunCodec.write(part, run));
        if (run.vm().isPresent()) {
            out.part("vm", part -> part.text(run.vm().get()));
        }
    }

    private static Run readJvm(TaggedParts parts) throws IOException {
        Run.Builder run = parts.required("jvm", RunCodec::read).toBuilder();
        parts.optional("vm", Decoder::text).ifPresent(run::vm);
        return run.build();
    }

    private static void writeMember(Encoder out, MemberView member) throws IOException {
        writeJvm(out, member.run());
        out.part("elapsed", part -> part.optional(member.elapsedNanos()));
        out.part("paused", part -> part.optional(member.pausedShare()));
        out.part("pauses", part -> part.optional(member.pauses(), pauses -> part.sequence((Sequence) pauses)));
        out.part("rank", part -> part.optional(member.p99OverMedian()));
        out.part("findings", part -> FindingCodec.write(part, member.findings()));
        out.part("coverage", member.coverage()::write);
        out.part("sample", member.sample()::write);
        if (member.cost().isPresent()) {
            out.part("cost", member.cost().get()::write);
        }
    }

    private static MemberView readMember(Decoder member, SequenceProvider sequences) throws IOException {
        TaggedParts parts = new TaggedParts(member);
        return new MemberView(
                readJvm(parts),
                parts.required("elapsed", Decoder::optionalLong),
                parts.required("paused", Decoder::optionalDouble),
                parts.required("pauses", in -> in.<Distribution>optional(() -> in.sequence(sequences))),
                parts.required("rank", Decoder::optionalDouble),
                parts.required("findings", FindingCodec::read),
                parts.required("coverage", Omissions::read),
                parts.required("sample", PauseSample::read),
                parts.optional("cost", MemberCost::read));
    }
}
