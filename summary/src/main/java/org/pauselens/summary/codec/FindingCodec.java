package org.pauselens.summary.codec;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;

/** The saved form of findings. */
public final class FindingCodec {
    private FindingCodec() {}

    public static void write(Encoder out, List<Finding> findings) throws IOException {
        out.list(findings, finding -> {
            out.text(finding.rule());
            out.text(finding.severity().name());
            out.text(finding.message());
            out.list(finding.evidence(), out::text);
            out.list(finding.gcIds(), out::number);
            out.list(finding.actions(), action -> writeAction(out, action));
            out.list(finding.flags(), out::text);
            out.list(finding.explains(), out::text);
            out.optional(finding.atStakeNanos());
            out.optional(finding.symptomOf(), out::text);
        });
    }

    public static List<Finding> read(Decoder in) throws IOException {
        return in.list(() -> {
            Finding.Builder finding = readStatement(in)
                    .actions(in.list(() -> readAction(in)))
                    .flags(in.list(in::text))
                    .explains(new LinkedHashSet<>(in.list(in::text)));
            in.optionalLong().ifPresent(finding::atStakeNanos);
            in.optional(in::text).ifPresent(finding::symptomOf);
            return finding.build();
        });
    }

    /** Reads what a finding begins with in every format: what was found, and the evidence. */
    public static Finding.Builder readStatement(Decoder in) throws IOException {
        return Finding.builder(in.text(), Severity.valueOf(in.text()), in.text())
                .evidence(in.list(in::text))
                .gcIds(in.list(in::number));
    }

    public static void writeAction(Encoder out, Action action) throws IOException {
        out.text(action.text());
        out.list(action.add(), out::text);
        out.list(action.remove(), out::text);
    }

    public static Action readAction(Decoder in) throws IOException {
        return Action.of(in.text()).adding(in.list(in::text)).removing(in.list(in::text));
    }
}
