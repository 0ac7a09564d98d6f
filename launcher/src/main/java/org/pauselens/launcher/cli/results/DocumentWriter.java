package org.pauselens.launcher.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.reading.SinkSpec;
import org.pauselens.launcher.cli.spi.ScreenSize;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;

/** Writes a report or diff to the file, and in the format, that the options name. */
public final class DocumentWriter {
    public static final CommandOption FORMAT =
            CommandOption.of("--format", "NAME[:KEY=VALUE,...]", "text (default), json, markdown or html");
    public static final CommandOption OUTPUT = CommandOption.of(
                    "--output", "FILE", "write to a file, whose extension may choose the format")
            .withLetter('o');
    public static final CommandOption ALL = CommandOption.toggle("--all", "show negligible phases and rows too");

    private static final String TEXT = "text";

    private final Terminal terminal;
    private final Optional<String> file;
    private final String format;
    private final Options options;
    private final List<Failure> failuresInChoosing;

    /** Checks the format's name now, not after a long reading. */
    public DocumentWriter(Arguments arguments, PauseLens lens, Terminal terminal) {
        this.terminal = terminal;
        String output = arguments.get(OUTPUT).orElse("-");
        file = output.equals("-") ? Optional.empty() : Optional.of(output);
        String[] nameAndSettings = arguments.get(FORMAT).orElse("").split(":", 2);
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            format = arguments.has(FORMAT) ? nameAndSettings[0] : byExtension(providers, output);
            failuresInChoosing = providers.failures();
            providers.named(ReportFormat.class, "format", format);
        }
        Options usual = Options.of(ReportFormat.COLOUR, String.valueOf(file.isEmpty() && terminal.wantsColour()))
                .with(ReportFormat.UNFOLD, String.valueOf(arguments.has(ALL)));

        Options all = nameAndSettings.length == 1 ? usual : SinkSpec.withSettings(usual, nameAndSettings[1]);
        if (all == null) {
            throw new OptionException("--format takes NAME or NAME:KEY=VALUE,...");
        }
        options = all;
    }

    private static String byExtension(LeasedProviders providers, String output) {
        if (output.equals("-")) {
            return TEXT;
        }
        return providers
                .claiming(ReportFormat.class, ReportFormat::extensions, FileOperands.extension(output))
                .map(ProviderCalls::nameOf)
                .orElse(TEXT);
    }

    public Optional<String> file() {
        return file;
    }

    /** Whether other lines can go to standard output without spoiling it. */
    public boolean leavesRoomOnStandardOutput() {
        return file.isPresent() || format.equals(TEXT);
    }

    /** Whether it goes to a terminal as text, which shows the warnings itself. */
    public boolean isOnScreen() {
        return file.isEmpty() && format.equals(TEXT) && terminal.outIsTty() && terminal.errIsTty();
    }

    /** Writes a result in a format. */
    public interface Renderer {
        void render(String format, Options options, Writer out) throws IOException;
    }

    /** Writes the document. If its format fails, standard output gets it as text, and the failures are returned. */
    public List<Failure> write(Renderer renderer) throws IOException {
        try (InputStream document = rendered(renderer, format)) {
            if (file.isEmpty()) {
                terminal.print(document);
            } else {
                writeFile(file.get(), document);
            }
            return failuresInChoosing;
        } catch (ProviderException e) {
            List<Failure> failures = new ArrayList<>(failuresInChoosing);
            failures.addAll(e.failures());
            if (!format.equals(TEXT)) {
                terminal.print(rendered(renderer, TEXT));
            }
            return failures;
        }
    }

    /** Nothing goes out until the format has finished. The JSON of 500 runs is 100 MB, so it waits compressed. */
    private InputStream rendered(Renderer renderer, String name) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (Writer out = new BufferedWriter(new OutputStreamWriter(new DeflaterOutputStream(packed), UTF_8))) {
            renderer.render(name, withScreenWidth(), out);
        }
        return new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray()));
    }

    /** Measured only now, since the window may have changed during a watch. */
    private Options withScreenWidth() {
        boolean isWanted = file.isEmpty()
                && terminal.outIsTty()
                && options.get(ReportFormat.WIDTH).isEmpty();
        return (isWanted ? ScreenSize.measure() : Optional.<ScreenSize>empty())
                .map(screen -> options.with(ReportFormat.WIDTH, String.valueOf(screen.columns())))
                .orElse(options);
    }

    public static void writeFile(String name, InputStream content) throws IOException {
        try (OutputFile output = OutputFile.create(Path.of(name))) {
            try {
                content.transferTo(output.stream());
            } catch (IOException e) {
                throw new IOException(name + ": cannot be written: " + e.getMessage(), e);
            }
            output.commit();
        }
    }
}
