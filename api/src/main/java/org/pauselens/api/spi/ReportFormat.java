package org.pauselens.api.spi;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;

/**
 * Turns a report or a diff into a document.
 *
 * <p>It may be called on any thread. The writer is the host's: do not close it. The document is saved as UTF-8. A
 * format ignores options that it does not know, and keeps text from the input from becoming markup or terminal
 * commands.
 *
 * <p>An {@link OptionException} is the user's mistake. Anything else that it throws is its own failure, and what it
 * wrote is discarded.
 */
public interface ReportFormat extends Provider {
    /** The option that is {@code true} if the document goes to a terminal that wants colour. */
    String COLOUR = "colour";

    /** The option that is {@code true} if negligible phases and rows should be shown, not folded. */
    String UNFOLD = "unfold";

    /**
     * The option that holds the number of columns, if the document goes to a terminal.
     *
     * @since 1.1
     */
    String WIDTH = "width";

    /**
     * Writes a report.
     *
     * @throws IOException if the writer fails
     */
    void write(Report report, Options options, Writer out) throws IOException;

    /**
     * Writes a diff.
     *
     * @throws IOException if the writer fails
     * @throws OptionException if this format shows no diffs
     */
    default void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        throw new OptionException("format " + name() + " cannot show a diff");
    }

    /**
     * Writes a command's own result.
     *
     * @throws IOException if the writer fails
     * @throws OptionException if this format shows no such results
     * @since 1.1
     */
    default void writeSheet(ResultSheet sheet, Options options, Writer out) throws IOException {
        throw new OptionException("format " + name() + " cannot show this result");
    }

    /** {@return the file extensions, without the dot, for which it is chosen when the user names no format} */
    default Set<String> extensions() {
        return Set.of();
    }
}
