package org.pauselens.launcher.engine.runs;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.SequenceChoice;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.summary.CappedWarnings;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.summary.merge.Merger;

/** Collects the finished runs of a reading, or of one part of it, and the warnings that belong to no run. Thread-safe. */
public final class ResultCollector implements Closeable {
    /** Further runs are packed or, in a merge, wait in a temporary file. */
    private static final int RUNS_KEPT_WHOLE = 16;

    private final SequenceChoice sequences;
    private final LeasedProviders providers;
    private final boolean merges;
    private final List<Long> whatIfHeapBytes;
    private final List<Map<SequenceProvider, RunSummary>> runs = new ArrayList<>();
    private final Map<SequenceProvider, Merger> mergers = new HashMap<>();
    private final CappedWarnings warnings = new CappedWarnings(1_000);
    private final EventBudget eventBudget = new EventBudget();
    private final List<Failure> savedFailures = new ArrayList<>();
    private Omissions skipped = Omissions.NONE;

    public ResultCollector(
            SequenceChoice sequences, LeasedProviders providers, boolean merges, List<Long> whatIfHeapBytes) {
        this.whatIfHeapBytes = whatIfHeapBytes;
        this.sequences = sequences;
        this.providers = providers;
        this.merges = merges;
        if (merges) {
            sequences.forEach("the merged runs", sequence -> mergers.put(sequence, new Merger(RUNS_KEPT_WHOLE)));
        }
    }

    /** A collector for a part that is read on another thread, to be given to {@link #addAll} in its turn. */
    public ResultCollector forOnePart() {
        return new ResultCollector(sequences, providers, false, whatIfHeapBytes);
    }

    /** Adds one run, as each working sequence has summarised it. */
    synchronized void add(Map<SequenceProvider, RunSummary> summaries) {
        if (!merges) {
            if (runs.size() >= RUNS_KEPT_WHOLE) {
                summaries.replaceAll((sequence, summary) -> packed(summary));
            }
            runs.add(summaries);
            eventBudget.admitLast(runs);
            return;
        }
        String name = summaries.values().iterator().next().run().name();
        sequences.forEach(name, sequence -> {
            try {
                Merger merger = mergers.get(sequence);
                if (merger != null) {
                    merger.add(Objects.requireNonNull(summaries.get(sequence)));
                }
            } catch (InputException e) {
                if (sequence.equals(sequences.current())) {
                    throw new Abort(e);
                }
                mergers.remove(sequence); // A saved summary exists in one sequence only, so there is no spare merge.
            }
        });
    }

    /** Runs an action, and returns one that drops the runs which it added. Not for a merge. */
    public Runnable undoing(Runnable action) {
        int before = size();
        action.run();
        List<Map<SequenceProvider, RunSummary>> added = runsFrom(before);
        return () -> drop(added);
    }

    private synchronized int size() {
        return runs.size();
    }

    private synchronized List<Map<SequenceProvider, RunSummary>> runsFrom(int index) {
        return List.copyOf(runs.subList(index, runs.size()));
    }

    private synchronized void drop(List<Map<SequenceProvider, RunSummary>> some) {
        runs.removeAll(some);
    }

    private static RunSummary packed(RunSummary summary) {
        try {
            return Summary.of(summary).packed();
        } catch (IOException | ProviderException e) {
            return summary; // A sequence that cannot be saved still serves for a report.
        }
    }

    public synchronized void addSaved(Report saved) {
        for (RunSummary opened : saved.runs()) {
            RunSummary run = withoutForecasts(opened, "A saved summary lacks the single collections; give the log.");
            Map<SequenceProvider, RunSummary> asSaved = new HashMap<>();
            sequences.forEach(run.run().name(), sequence -> asSaved.put(sequence, run));
            add(asSaved);
        }
        saved.warnings().forEach(this::warn);
        savedFailures.addAll(saved.failures());
        skipped = skipped.plus(ReportView.skippedIn(saved));
    }

    /** Says why the user's questions about other heaps have no answer, if there are any. */
    private RunSummary withoutForecasts(RunSummary run, String reason) {
        Summary summary = Summary.of(run);
        return whatIfHeapBytes.isEmpty()
                ? run
                : summary.with(summary.diagnosis().sizing().declining(whatIfHeapBytes, reason));
    }

    public synchronized void addAll(ResultCollector part) {
        part.runs.forEach(this::add);
        warnings.addAll(part.warnings);
        savedFailures.addAll(part.savedFailures);
        skipped = skipped.plus(part.skipped);
    }

    public synchronized void warn(String message) {
        warnings.add(Secrets.withheldFrom(message));
    }

    public synchronized void warnIncomplete(String message) {
        warn(message);
        skipped = skipped.plus(Omissions.because(message));
    }

    synchronized Report report(List<Map<SequenceProvider, RunSummary>> unfinished) throws InputException {
        SequenceProvider sequence = sequences.current();
        List<RunSummary> summaries = new ArrayList<>();
        if (merges) {
            Merger merger = mergers.get(sequence);
            if (merger == null) {
                throw new InputException("the sequence of the saved summaries failed, so they cannot be merged");
            }
            try {
                for (RunSummary run : merger.result()) {
                    summaries.add(
                            run.whatIfs().isEmpty()
                                    ? withoutForecasts(run, "A forecast is for one run, not a merge.")
                                    : run);
                }
            } catch (ProviderException e) {
                sequences.failed(sequence, "the merged runs", e);
                return report(unfinished);
            }
        }
        Stream.concat(runs.stream(), unfinished.stream())
                .forEach(run -> summaries.add(Objects.requireNonNull(run.get(sequence))));
        List<Failure> failures = Stream.concat(providers.failures().stream(), savedFailures.stream())
                .toList();
        Report report =
                new ReportView(summaries, warnings.toList("", " more warnings about the inputs"), failures, skipped);
        return merges && !unfinished.isEmpty() ? Merger.merge(List.of(report)) : report;
    }

    @Override
    public synchronized void close() throws IOException {
        for (Merger merger : mergers.values()) {
            merger.close();
        }
    }
}
