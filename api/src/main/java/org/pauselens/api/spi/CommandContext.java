package org.pauselens.api.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.SectionContent;

/**
 * The host, as a {@link Command} sees it. Any thread may use it until the command returns.
 *
 * <p>Print nothing but through it. It keeps messages out of a document, and text from an input from commanding the
 * terminal.
 *
 * @since 1.1
 */
public interface CommandContext {
    /** {@return the words after the command's name} */
    Arguments arguments();

    /** {@return the pause goal that the user gave, if the command shares the options of reading} */
    Optional<Duration> goal();

    /** {@return standard input, which stays open} */
    InputStream standardInput();

    /**
     * Writes a line of the result to standard output. Control characters are made visible.
     *
     * @throws IOException if it cannot be written
     */
    void printLine(String line) throws IOException;

    /** Tells the user something, on standard error. */
    void inform(String message);

    /** Shows how far the work is, in a line that the next replaces. Only a terminal shows it. */
    void showProgress(String line);

    /**
     * Has Ctrl-C or a polite kill run an action on another thread, in place of ending the process. The command then has
     * a minute to return. A second signal ends the process at once.
     */
    void onInterrupt(Runnable action);

    /**
     * {@return the report on logs, recordings, archives, folders or saved summaries, with all plugins at work}
     *
     * @throws InputException if one is missing, unreadable, past a limit or not GC data
     * @throws IOException if the thread is interrupted
     * @throws OptionException if there is none, or one of them is the file of {@code --output}
     */
    Report read(List<Input> inputs) throws IOException;

    /**
     * {@return what {@link #read(List)} does, for one file or folder}
     *
     * @throws IOException as that does
     */
    default Report read(Path input) throws IOException {
        return read(List.of(Input.of(input)));
    }

    /**
     * {@return the report on the log that a command has written, with its arguments and a forecast for each of these heaps}
     * Warnings about the log are left in the report.
     *
     * @throws IOException as {@link #read(List)} does
     */
    Report readLog(Path log, JavaCommand writer, List<Long> whatIfHeapBytes) throws IOException;

    /**
     * {@return whether one figure is better, worse or indistinguishable, by the rule of <code>pauselens diff</code>} Less is
     * better. Each side has a value for each of its runs, and at least one.
     */
    DiffVerdict compare(List<Double> base, List<Double> candidate);

    /**
     * {@return the runs of all the reports as one}
     *
     * @throws InputException if they cannot be merged
     */
    Report merge(List<Report> reports) throws InputException;

    /**
     * {@return two reports side by side, as <code>pauselens diff</code> compares them}
     *
     * @throws InputException if either has no run
     */
    Diff diff(Report base, Report candidate) throws InputException;

    /**
     * {@return the report with a section of the command's own in its run, which every format then shows} It replaces any
     * section of that name.
     *
     * @throws IllegalArgumentException unless the report has one run, as a {@linkplain #merge merge} has
     */
    Report withSection(Report report, String name, SectionContent content);

    /**
     * Writes a report in the format and to the place that the user chose: by default, as text to standard output. A
     * file holds one document, so a second call of any {@code write} with one is an {@link IllegalStateException}.
     *
     * @throws IOException if it cannot be written
     */
    void write(Report report) throws IOException;

    /**
     * Does the same with a diff.
     *
     * @throws IOException if it cannot be written
     */
    void write(Diff diff) throws IOException;

    /**
     * Does the same with a result of the command's own. If that fails, standard output gets it as text, as the work may have
     * been long.
     *
     * @throws IOException if it cannot be written
     */
    void write(ResultSheet sheet) throws IOException;

    /**
     * Does the same with a document of the command's own. A file is written whole or not at all.
     *
     * @throws IOException if it cannot be written
     */
    void write(Document document) throws IOException;

    /**
     * Saves a report as a summary, which can be read like a log. No input and no log is replaced.
     *
     * @throws IOException if it cannot be written
     */
    void save(Report report, Path file) throws IOException;

    /** A result that can write itself. */
    interface Document {
        /**
         * Writes it as a {@link ReportFormat} of that name would, and leaves the writer open.
         *
         * @throws IOException if the writer fails
         * @throws OptionException if it cannot be written in that format
         */
        void write(String format, Options options, Writer out) throws IOException;
    }
}
