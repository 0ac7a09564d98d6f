package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collections;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/** The contract of {@link ReportFormat}. Its tests throw what the format throws. */
public abstract class ReportFormatContract extends ProviderContract<ReportFormat> {
    /** For subclasses. */
    protected ReportFormatContract() {
        super(ReportFormat.class);
    }

    /** {@return whether a browser may show its documents; unless overridden, if it has an HTML or Markdown extension} */
    protected boolean isMarkup() {
        return !Collections.disjoint(provider().extensions(), Set.of("html", "htm", "md", "svg", "xml"));
    }

    /** It writes a document for every sample, the same each time, and ignores options that it does not know. */
    @Test
    public void writesEverySample() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            Report report = sample.report();
            String document = document(report, Options.none());
            assertFalse(document.isBlank(), "no document for " + sample);
            assertEquals(document, document(report, Options.of("no-such-option", "1")), "the second of " + sample);
        }
    }

    /** Text from the input becomes neither a terminal command nor markup. */
    @Test
    public void keepsTextText() throws IOException {
        String document = document(SampleRun.AWKWARD.report(), Options.of(ReportFormat.UNFOLD, "true"));
        assertFalse(document.contains("\033[2J"), "a terminal command from the input is in the document");
        assertFalse(isMarkup() && document.contains(" <script>'"), "a tag from the input is in the document");
    }

    /** It lets the writer's exception through, and does not close the writer. */
    @Test
    public void passesOnTheWritersFailure() throws IOException {
        Report report = SampleRun.DETAILED.report();
        Writer full = new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                throw new IOException("disk full");
            }

            @Override
            public void flush() {}

            @Override
            public void close() {
                fail("the format closed the writer");
            }
        };
        Exception thrown = assertThrows(Exception.class, () -> provider().write(report, Options.none(), full));
        assertInstanceOf(IOException.class, thrown instanceof UncheckedIOException ? thrown.getCause() : thrown);
    }

    /** It writes a diff, also of runs with little in common, unless it declines with an {@link OptionException}. */
    @Test
    public void writesOrDeclinesADiff() throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            for (SampleRun sample : SampleRun.values()) {
                StringWriter out = new StringWriter();
                provider().writeDiff(lens.diff(SampleRun.DETAILED.report(), sample.report()), Options.none(), out);
                assertFalse(out.toString().isBlank(), "no diff with " + sample);
                assertFalse(out.toString().contains("\033[2J"), "a terminal command from the input is in the diff");
            }
        } catch (OptionException declined) {
            abort("it shows no diffs");
        }
    }

    private String document(Report report, Options options) throws IOException {
        StringWriter out = new StringWriter() {
            @Override
            public void close() {
                fail("the format closed the writer");
            }
        };
        provider().write(report, options, out);
        return out.toString();
    }
}
