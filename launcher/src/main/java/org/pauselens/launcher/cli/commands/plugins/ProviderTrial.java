package org.pauselens.launcher.cli.commands.plugins;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.syntax.CommandSyntax;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.launcher.plugin.ProviderInfo;

/** A small real run of one provider. It keeps only text, so that the plugin can be unloaded afterwards. */
final class ProviderTrial {
    private final PauseLens lens;
    private final ProviderInfo info;
    private final List<Failure> failures = new ArrayList<>();
    private Optional<String> obstacle = Optional.empty();

    ProviderTrial(PauseLens lens, ProviderInfo info) throws IOException {
        this.lens = lens;
        this.info = info;
        Path scratch = Files.createTempDirectory("pauselens-");
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            Optional<? extends Provider> provider = providers.named(info.service(), info.kind(), info.name());
            if (provider.isPresent()) {
                run(provider.get(), providers, scratch);
            }
            failures.addAll(providers.failures());
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** How it failed. Other providers were at work beside it, and are not its business. */
    Optional<Failure> failure() {
        return failures.stream()
                .filter(failure -> failure.provider().equals(info.name())
                        && failure.origin().equals(info.origin()))
                .findFirst();
    }

    /** Why it could not be tried in full, as when a sink needs a server. */
    Optional<String> obstacle() {
        return obstacle;
    }

    private void run(Provider provider, LeasedProviders providers, Path scratch) {
        Class<?> service = info.service();
        ProviderCalls calls = providers.calls();
        try {
            if (service == Source.class) {
                TrialInput.heads().forEach(head -> providers.recognise(List.of((Source) provider), head));
                calls.ask(provider, () -> Set.copyOf(((Source) provider).schemes()));
                read(lens.analysis().withoutRules());
            } else if (service == PhaseTimeSink.class) {
                trySink((PhaseTimeSink) provider, calls, scratch);
            } else if (service == SequenceProvider.class) {
                trySequence();
            } else if (service == TypeSerializer.class) {
                read(lens.analysis()
                        .withoutRules()
                        .sink(
                                "jfr",
                                Options.of("file", scratch.resolve("trial.jfr").toString())));
            } else if (service == ReportFormat.class) {
                calls.ask(provider, () -> Set.copyOf(((ReportFormat) provider).extensions()));
                tryFormat();
            } else if (service == Command.class) {
                // What it would do with made-up arguments is anyone's guess, so it only gives its help.
                CommandSyntax.of((Command) provider, calls);
            } else {
                lens.format(read(lens.analysis()), "json");
            }
        } catch (ProviderException e) {
            failures.addAll(e.failures());
        } catch (OptionException | IOException e) {
            if (service == PhaseTimeSink.class || e instanceof OptionException) {
                obstacle = Optional.of(String.valueOf(e.getMessage()));
            } else {
                calls.failed(provider, e);
            }
        } catch (RuntimeException e) {
            calls.failed(provider, e);
        }
    }

    private Report read(Analysis analysis) throws IOException {
        analysis.input(TrialInput.log());
        // An output may rightly refuse pauses that have no time, as a flight recording does.
        if (info.service() != PhaseTimeSink.class && info.service() != TypeSerializer.class) {
            analysis.events(TrialInput::bareRun);
        }
        Report report = analysis.run();
        failures.addAll(report.failures());
        return report;
    }

    private void trySink(PhaseTimeSink sink, ProviderCalls calls, Path scratch) throws IOException {
        List<String> extensions = calls.<List<String>>ask(sink, () -> List.copyOf(sink.extensions()))
                .orElse(List.of());
        Options file = Options.of(
                "file",
                scratch.resolve(extensions.isEmpty() ? "trial" : "trial." + extensions.get(0))
                        .toString());
        try {
            read(lens.analysis().withoutRules().sink(info.name(), file));
        } catch (OptionException takesNoFile) {
            read(lens.analysis().withoutRules().sink(info.name(), Options.none()));
        }
    }

    private void trySequence() throws IOException {
        Report report = read(lens.analysis().withoutRules().sequence(info.name()));
        lens.format(lens.merge(List.of(report)), "json");
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(report, saved);
        Report loaded = lens.analysis()
                .input("its saved summary", new ByteArrayInputStream(saved.toByteArray()))
                .run();
        failures.addAll(loaded.failures());
        List<String> right = exactFigures(read(lens.analysis().withoutRules()));
        for (Report own : List.of(report, loaded)) {
            if (!exactFigures(own).equals(right)) {
                throw new IllegalStateException("its counts and sums are " + exactFigures(own) + ", not " + right);
            }
        }
    }

    private static List<String> exactFigures(Report report) {
        List<String> figures = new ArrayList<>();
        report.runs()
                .forEach(run ->
                        run.pauses().ifPresent(pauses -> figures.add(pauses.count() + " of " + pauses.sum() + " ns")));
        return figures;
    }

    private void tryFormat() throws IOException {
        Report report = read(lens.analysis());
        lens.format(report, info.name());
        try {
            lens.format(lens.diff(report, report), info.name(), Options.none());
        } catch (OptionException e) {
            // A format need not show diffs.
        }
    }
}
