package org.pauselens.summary;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

/**
 * Saves and opens reports.
 *
 * <p>A file is eight magic bytes, the format's version as a 32-bit big-endian number, and a gzip stream, whose checksum
 * guards the body. In the body whole numbers are zigzag varints, text is a length and UTF-8, a list is a count and its
 * elements, and an optional value follows a byte that says whether it is there. Sequences write themselves.
 *
 * <p>Files outlive releases: any change to what the {@code write} methods emit needs a new {@link #VERSION}, and
 * reading must go on accepting the earlier ones.
 */
public final class SummaryFile {
    private static final int VERSION = 1;
    private static final byte[] MAGIC = {(byte) 0x89, 'P', 'L', 'S', 'U', 'M', '\r', '\n'};

    private SummaryFile() {}

    /** Whether a file that begins so is a saved summary. The line end is left out, so that a mangled one is named. */
    public static boolean recognises(byte[] head) {
        int length = MAGIC.length - 2;
        return head.length >= length && Arrays.equals(head, 0, length, MAGIC, 0, length);
    }

    /** Writes a report and leaves the stream open. */
    public static void write(Report report, OutputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(MAGIC);
        new DataOutputStream(bytes).writeInt(VERSION);
        try (DataOutputStream body = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            Encoder out = new Encoder(body);
            out.list(report.runs(), run -> writeRun(out, Summary.of(run)));
            out.list(report.warnings(), out::text);
            DiagnosisCodec.writeFailures(out, report.failures());
        }
        bytes.writeTo(stream);
    }

    private static void writeRun(Encoder out, Summary summary) throws IOException {
        out.text(summary.sequence());
        RunCodec.write(out, summary.run());
        summary.figures.totals.write(out);
        out.optional(summary.tenuring(), tenuring -> TenuringView.write(out, tenuring));
        out.optional(summary.timeline(), timeline -> TimelineView.write(out, timeline));
        out.optional(summary.course.lastAfterCollectionBytes());
        out.list(summary.members(), member -> {
            RunCodec.write(out, member.run());
            out.optional(member.elapsedNanos());
            out.optional(member.pausedShare());
            out.optional(member.pauses(), pauses -> out.sequence((Sequence) pauses));
            out.optional(member.p99OverMedian());
            DiagnosisCodec.writeFindings(out, member.findings());
        });
        DiagnosisCodec.write(out, summary.diagnosis);
        out.list(summary.warnings(), out::text);
    }

    /** Opens a saved report, with the sequence providers at hand. */
    public static Report read(Input input, List<SequenceProvider> providers) throws InputException {
        try (DataInputStream file = new DataInputStream(new BufferedInputStream(input.open()))) {
            if (!Arrays.equals(file.readNBytes(MAGIC.length), MAGIC)) {
                throw new IOException("its line ends were converted, as if it were text");
            }
            int version = file.readInt();
            if (version > VERSION) {
                throw new InputException(input.name() + ": saved summary of format " + version + ", and this pauselens"
                        + " reads formats up to " + VERSION + "; open it with a newer pauselens");
            }
            if (version < 1) {
                throw new IOException("there is no format " + version);
            }
            return readBody(input.name(), file, providers);
        } catch (InputException e) {
            throw e;
        } catch (EOFException e) {
            throw new InputException(input.name() + ": damaged saved summary: it ends too soon", e);
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | ArithmeticException
                | java.time.DateTimeException e) {
            throw new InputException(input.name() + ": damaged saved summary: " + e.getMessage(), e);
        }
    }

    private static Report readBody(String name, InputStream file, List<SequenceProvider> providers) throws IOException {
        // Checked whole before any of it is believed. The compressed bytes are few; the body is never held.
        byte[] compressed = file.readAllBytes();
        try (InputStream check = new GZIPInputStream(new ByteArrayInputStream(compressed))) {
            check.transferTo(OutputStream.nullOutputStream());
        }
        try (DataInputStream body = new DataInputStream(
                new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(compressed))))) {
            Decoder in = new Decoder(body);
            return new Results(
                    in.list(() -> readRun(in, provider(name, in.text(), providers))),
                    in.list(in::text),
                    DiagnosisCodec.readFailures(in));
        }
    }

    private static SequenceProvider provider(String inputName, String name, List<SequenceProvider> providers)
            throws InputException {
        return providers.stream()
                .filter(provider -> provider.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException(inputName + ": saved with sequence " + name
                        + ", which is not installed; name its plugin's folder with --plugins"));
    }

    private static RunSummary readRun(Decoder in, SequenceProvider sequences) throws IOException {
        Run run = RunCodec.read(in);
        Totals totals = new Totals(sequences);
        totals.read(in);
        Course course = new Course(
                in.optional(() -> TenuringView.read(in)), in.optional(() -> TimelineView.read(in)), in.optionalLong());
        List<Member> members = in.list(() -> new MemberView(
                RunCodec.read(in),
                in.optionalLong(),
                in.optionalDouble(),
                in.optional(() -> in.sequence(sequences)),
                in.optionalDouble(),
                DiagnosisCodec.readFindings(in)));
        return new Summary(run, new Figures(totals), course, members, DiagnosisCodec.read(in), in.list(in::text));
    }
}
