package org.pauselens.summary.saved;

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
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Report;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.SummaryCodec;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/**
 * Saves and opens reports.
 *
 * <p>A file is eight magic bytes, the format's version as a 32-bit big-endian number, and a gzip stream, whose checksum
 * guards the body. In the body whole numbers are zigzag varints, text is a length and UTF-8, a list is a count and its
 * elements, and an optional value follows a byte that says whether it is there. Sequences write themselves. {@link
 * SummaryCodec} lists the body's parts.
 */
public final class SummaryFile {
    private static final int VERSION = 2;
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
            SummaryCodec.write(new Encoder(body), report);
        }
        bytes.writeTo(stream);
    }

    /** Opens a saved report, or several that were concatenated, with the sequence providers at hand. */
    public static Report read(Input input, List<SequenceProvider> providers) throws InputException {
        try (InputStream file = input.open()) {
            byte[] bytes = file.readAllBytes();
            List<Report> reports = new ArrayList<>();
            int offset = 0;
            do {
                int version = readHeader(input.name(), bytes, offset);
                offset += MAGIC.length + Integer.BYTES;
                int length = checkedLength(bytes, offset);
                try (InputStream body = new BufferedInputStream(new GzipMember(bytes, offset, length))) {
                    Decoder in = new Decoder(new DataInputStream(body));
                    SummaryCodec.SequenceLookup sequences = name -> provider(input.name(), name, providers);
                    reports.add(
                            version == 1 ? FormatOneMigration.read(in, sequences) : SummaryCodec.read(in, sequences));
                }
                offset += length;
            } while (offset < bytes.length);
            return ReportView.joined(reports);
        } catch (InputException e) {
            throw e;
        } catch (EOFException e) {
            throw new InputException(input.name() + ": damaged saved summary: it ends too soon", e);
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | ArithmeticException
                | DateTimeException e) {
            throw new InputException(input.name() + ": damaged saved summary: " + e.getMessage(), e);
        }
    }

    /** Returns the version. */
    private static int readHeader(String name, byte[] bytes, int offset) throws IOException {
        DataInputStream header = new DataInputStream(new ByteArrayInputStream(bytes, offset, bytes.length - offset));
        byte[] magic = header.readNBytes(MAGIC.length);
        if (offset > 0 && !recognises(magic)) {
            throw new IOException("other data follows it at byte " + offset + "; give each input as a file of its own");
        }
        int version = header.readInt();
        if (!Arrays.equals(magic, MAGIC)) {
            throw new IOException("its line ends were converted, as if it were text");
        }
        if (version > VERSION) {
            throw new InputException(name + ": saved summary of format " + version + ", and this pauselens"
                    + " reads formats up to " + VERSION + "; open it with a newer pauselens");
        }
        if (version < 1) {
            throw new IOException("there is no format " + version);
        }
        return version;
    }

    /** Verifies the checksum of the body at an offset, before any of it is believed, and returns its compressed length. */
    private static int checkedLength(byte[] bytes, int offset) throws IOException {
        try (GzipMember body = new GzipMember(bytes, offset, bytes.length - offset)) {
            long expandedBytes = body.transferTo(OutputStream.nullOutputStream());
            return body.compressedLength(expandedBytes);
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

    /** A gzip stream that tells where it ended. */
    private static final class GzipMember extends GZIPInputStream {
        /** The header that {@link GZIPOutputStream} writes, and the trailer. */
        private static final int FRAME_BYTES = 10 + 8;

        GzipMember(byte[] bytes, int offset, int length) throws IOException {
            super(new ByteArrayInputStream(bytes, offset, length));
        }

        int compressedLength(long expandedBytes) throws IOException {
            // The inflater starts to count again if a second gzip stream follows at once.
            if (inf.getBytesWritten() != expandedBytes) {
                throw new IOException("a gzip file follows it; give each input as a file of its own");
            }
            return Math.toIntExact(inf.getBytesRead() + FRAME_BYTES);
        }
    }
}
