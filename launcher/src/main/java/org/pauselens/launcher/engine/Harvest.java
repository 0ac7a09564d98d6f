package org.pauselens.launcher.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.summary.CappedWarnings;
import org.pauselens.summary.Merger;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.Results;
import org.pauselens.summary.Summary;

/** The finished runs and loose warnings of a reading, or of one part of it. Thread-safe. */
final class Harvest implements Closeable {
    private static final int RUNS_IN_MEMORY = 16;

    private final Sequences sequences;
    private final List<Map<Integer, RunSummary>> runs = new ArrayList<>();
    private final List<Merger> mergers = new ArrayList<>();
    private final CappedWarnings warnings = new CappedWarnings(1_000);
    private final List<Failure> savedFailures = new ArrayList<>();

    private Omissions skipped = Omissions.NONE;

    /** With {@code merge}, most runs wait in a temporary file, so that a fleet of any size fits. */
    Harvest(Sequences sequences, boolean merge) {
        this.sequences = sequences;
        for (int i = 0; merge && i < sequences.all().size(); i++) {
            mergers.add(new Merger(RUNS_IN_MEMORY));
        }
    }

    /** Adds a run's summaries, by index of sequence provider. */
    synchronized void add(Map<Integer, RunSummary> summaries) {
        if (mergers.isEmpty()) {
            runs.add(runs.size() < RUNS_IN_MEMORY ? summaries : packed(summaries));
        }
        for (int i = sequences.current(); i < mergers.size(); i++) {
            RunSummary summary = Objects.requireNonNull(summaries.get(i));
            try {
                mergers.get(i).add(summary);
            } catch (InputException e) {
                if (i == sequences.current()) {
                    throw new Abort(e);
                }
                // A saved summary has no spare form.
                mergers.remove(i);
            } catch (RuntimeException e) {
                sequences.failed(i, summary.run().name(), e);
            }
        }
    }

    private Map<Integer, RunSummary> packed(Map<Integer, RunSummary> summaries) {
        Map<Integer, RunSummary> packed = new HashMap<>();
        summaries.forEach((index, summary) -> {
            try {
                packed.put(index, Summary.of(summary).packed());
            } catch (IOException | ProviderException e) {
                packed.put(index, summary); // A sequence that cannot be saved still serves for a report.
            }
        });
        return packed;
    }

    synchronized void addSaved(Report saved) {
        for (RunSummary run : saved.runs()) {
            add(Map.of(0, run, 1, run));
        }
        saved.warnings().forEach(this::warn);
        savedFailures.addAll(saved.failures());
        skipped = skipped.plus(Results.skippedIn(saved));
    }

    synchronized void warn(String message) {
        warnings.add(Secrets.withheldFrom(message));
    }

    synchronized void warnIncomplete(String message) {
        warn(message);
        skipped = skipped.plus(Omissions.because(message));
    }

    /** Takes over a part that has ended. */
    synchronized void adopt(Harvest part) {
        part.runs.forEach(this::add);
        warnings.addAll(part.warnings);
        savedFailures.addAll(part.savedFailures);
        skipped = skipped.plus(part.skipped);
    }

    @Override
    public synchronized void close() throws IOException {
        for (Merger merger : mergers) {
            merger.close();
        }
    }

    synchronized Report report(List<Map<Integer, RunSummary>> unfinished, Supplier<List<Failure>> failures)
            throws InputException {
        int index = sequences.current();
        List<RunSummary> summaries = new ArrayList<>();
        if (!mergers.isEmpty()) {
            if (index >= mergers.size()) {
                throw new InputException("the sequence of the saved summaries failed, so they cannot be merged");
            }
            try {
                summaries.addAll(mergers.get(index).result());
            } catch (ProviderException e) {
                sequences.failed(index, "the merged runs", e);
                return report(unfinished, failures);
            }
        }
        for (List<Map<Integer, RunSummary>> group : List.of(runs, unfinished)) {
            for (Map<Integer, RunSummary> run : group) {
                summaries.add(Objects.requireNonNull(run.get(index)));
            }
        }
        List<String> allWarnings = warnings.toList("", " more warnings about the inputs");
        List<Failure> allFailures = new ArrayList<>(failures.get());
        allFailures.addAll(savedFailures);
        Report report = new Results(summaries, allWarnings, allFailures, skipped);
        return mergers.isEmpty() || unfinished.isEmpty() ? report : Results.merged(List.of(report));
    }
}
