package org.pauselens.launcher;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.summary.compare.Comparison;
import org.pauselens.summary.merge.Merger;
import org.pauselens.summary.saved.SummaryFile;

/**
 * Reads GC data and writes reports, with the built-in providers and any {@linkplain #plugins() plugins}.
 *
 * <pre>{@code
 * try (PauseLens lens = PauseLens.create()) {
 *     Report report = lens.read(Path.of("gc.log"));
 *     report.runs().get(0).findings().forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p>It is thread-safe. Reports are immutable and outlive it, unless a plugin's sequence is behind their figures. If
 * such a sequence fails once the reading is over, whatever asked it throws a {@link ProviderException}.
 */
public final class PauseLens implements AutoCloseable {
    private final PluginHost plugins;

    private PauseLens(PluginHost plugins) {
        this.plugins = plugins;
    }

    /** {@return an instance with the built-in providers and no plugins} */
    public static PauseLens create() {
        return new PauseLens(PluginHost.create());
    }

    /**
     * {@return an instance on a host of the caller's making, such as one with settings} Closing it closes the host.
     *
     * @since 1.1
     */
    public static PauseLens create(PluginHost host) {
        return new PauseLens(Objects.requireNonNull(host, "host"));
    }

    /** {@return the host, with which to install plugins or register providers as objects} It closes with this. */
    public PluginHost plugins() {
        return plugins;
    }

    /**
     * {@return the report on logs, recordings, archives, folders or saved summaries, with the default settings}
     *
     * @throws InputException if one is missing, unreadable, past a limit or not GC data
     * @throws IOException if the thread is interrupted
     */
    public Report read(Path... inputs) throws IOException {
        Analysis analysis = analysis();
        for (Path input : inputs) {
            analysis.input(input);
        }
        return analysis.run();
    }

    /** {@return a new analysis, to be given its inputs and settings} */
    public Analysis analysis() {
        return new Analysis(plugins);
    }

    /**
     * {@return the runs of all the reports as one} Order changes no figure, and each JVM counts once.
     *
     * @throws InputException if they were made with different sequences, or two are merges that share only some JVMs
     */
    public Report merge(List<Report> reports) throws InputException {
        return Merger.merge(reports);
    }

    /**
     * {@return two reports side by side, with a verdict} Several runs in one are taken as repeats.
     *
     * @throws InputException if either has no run
     */
    public Diff diff(Report base, Report candidate) throws InputException {
        return Comparison.of(base, candidate);
    }

    /**
     * Saves a report in a small form that this and every later release reads like a log. The stream stays open.
     *
     * @throws IOException if the stream fails
     */
    public void save(Report report, OutputStream out) throws IOException {
        SummaryFile.write(report, out);
    }

    /**
     * {@return a report as a document in a format such as <code>text</code>, <code>json</code> or <code>html</code>}
     *
     * @throws OptionException if there is no such format
     * @throws ProviderException if the format fails, or the plugin that may hold it could not be loaded
     */
    public String format(Report report, String format) {
        return format(report, format, Options.none());
    }

    /** {@return what {@link #format(Report, String)} does, with options such as {@link ReportFormat#UNFOLD}} */
    public String format(Report report, String format, Options options) {
        StringWriter document = new StringWriter();
        write(report, format, options, document);
        return document.toString();
    }

    /** {@return what {@link #format(Report, String, Options)} does, for a diff} */
    public String format(Diff diff, String format, Options options) {
        StringWriter document = new StringWriter();
        render(format, provider -> provider.writeDiff(diff, options, document));
        return document.toString();
    }

    /**
     * {@return what {@link #format(Report, String, Options)} does, for a command's own result}
     *
     * @since 1.1
     */
    public String format(ResultSheet sheet, String format, Options options) {
        StringWriter document = new StringWriter();
        render(format, provider -> provider.writeSheet(sheet, options, document));
        return document.toString();
    }

    /**
     * Writes what {@link #format(Report, String, Options)} returns, for a report of so many runs that the document may not
     * fit in memory. The writer stays open.
     *
     * @throws ProviderException also if the writer fails, with that as its cause
     * @since 1.1
     */
    public void write(Report report, String format, Options options, Writer out) {
        render(format, provider -> provider.write(report, options, out));
    }

    private interface Rendering {
        void write(ReportFormat format) throws IOException;
    }

    private void render(String name, Rendering rendering) {
        try (Lease lease = plugins.lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            ReportFormat format = providers
                    .named(ReportFormat.class, "format", name)
                    .orElseThrow(() -> new ProviderException(providers.failures(), null));
            try {
                providers.calls().demand(format, () -> {
                    rendering.write(format);
                    return true;
                });
            } catch (RuntimeException e) {
                throw e;
            } catch (Exception e) {
                throw new ProviderException(List.of(lease.failure(format, e)), e);
            }
        }
    }

    /** Uninstalls the plugins. A reading that is under way keeps its providers until it ends. */
    @Override
    public void close() {
        plugins.close();
    }
}
