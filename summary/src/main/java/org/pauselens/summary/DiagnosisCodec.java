package org.pauselens.summary;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.FindingCodec;

/** The saved form of findings and what goes with them. */
public final class DiagnosisCodec {
    private DiagnosisCodec() {}

    static void write(Encoder out, Diagnosis diagnosis) throws IOException {
        FindingCodec.write(out, diagnosis.findings());
        out.optional(diagnosis.goalNanos());
        out.map(diagnosis.thresholds(), out::text);
        out.list(diagnosis.missingDetail(), missing -> {
            out.text(missing.description());
            out.text(missing.option());
            out.list(missing.rules(), out::text);
        });
        writeFailures(out, diagnosis.failures());
    }

    /** Reads what follows the findings, whose form depends on the format. */
    public static Diagnosis read(List<Finding> findings, Decoder in) throws IOException {
        return new Diagnosis(
                findings,
                in.optionalLong(),
                in.map(in::text),
                in.list(() -> MissingDetail.of(in.text(), in.text()).withRules(in.list(in::text))),
                readFailures(in),
                Map.of(),
                Sizing.NONE);
    }

    static void writeFailures(Encoder out, List<Failure> failures) throws IOException {
        out.list(failures, failure -> {
            out.text(failure.provider());
            out.text(failure.origin());
            out.text(failure.message());
        });
    }

    public static List<Failure> readFailures(Decoder in) throws IOException {
        return in.list(() -> new FailureText(in.text(), in.text(), in.text()));
    }
}
