package org.pauselens.summary;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** The saved form of findings and what goes with them. */
public final class DiagnosisCodec {
    private DiagnosisCodec() {}

    static void write(Encoder out, Diagnosis diagnosis) throws IOException {
        writeFindings(out, diagnosis.findings());
        out.optional(diagnosis.goalNanos());
        out.map(diagnosis.thresholds(), out::text);
        out.list(diagnosis.missingDetail(), missing -> {
            out.text(missing.description());
            out.text(missing.option());
            out.list(missing.rules(), out::text);
        });
        writeFailures(out, diagnosis.failures());
    }

    public static Diagnosis read(Decoder in) throws IOException {
        return new Diagnosis(
                readFindings(in),
                in.optionalLong(),
                in.map(in::text),
                in.list(() -> MissingDetail.of(in.text(), in.text()).withRules(in.list(in::text))),
                readFailures(in),
                Map.of());
    }

    static void writeFindings(Encoder out, List<Finding> findings) throws IOException {
        out.list(findings, finding -> {
            out.text(finding.rule());
            out.text(finding.severity().name());
            out.text(finding.message());
            out.list(finding.evidence(), out::text);
            out.list(finding.gcIds(), out::number);
            out.list(finding.advice(), out::text);
            out.list(finding.explains(), out::text);
            out.optional(finding.atStakeNanos());
        });
    }

    public static List<Finding> readFindings(Decoder in) throws IOException {
        return in.list(() -> {
            Finding.Builder finding = Finding.builder(in.text(), Severity.valueOf(in.text()), in.text())
                    .evidence(in.list(in::text))
                    .gcIds(in.list(in::number))
                    .advice(in.list(in::text))
                    .explains(new LinkedHashSet<>(in.list(in::text)));
            in.optionalLong().ifPresent(finding::atStakeNanos);
            return finding.build();
        });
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
