package org.pauselens.summary;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.api.summary.Tail;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.api.summary.Timeline;
import org.pauselens.summary.events.PackedEvents;
import org.pauselens.summary.history.RunHistory;
import org.pauselens.summary.totals.CostView;
import org.pauselens.summary.totals.DerivedFigures;
import org.pauselens.summary.totals.Totals;

/** The one implementation of {@link RunSummary}: it keeps what merging and saving need behind that interface. */
public record Summary(
        Run run,
        Brief brief,
        Supplier<Bulk> bulk,
        Optional<PackedEvents> packedEvents,
        List<Member> members,
        Diagnosis diagnosis,
        List<String> warnings,
        Omissions coverage)
        implements RunSummary {
    /** What a list of many runs shows of each, and so must be at hand. */
    public record Brief(
            SequenceProvider sequences,
            OptionalLong elapsedNanos,
            OptionalDouble pausedShare,
            Optional<Distribution> pauses) {
        static Brief of(Totals totals, Distribution pauses) {
            // Timestamps are coarser than durations, which can put a log of nothing but pauses a little over 100%.
            OptionalDouble share = totals.paused.per(1).stream()
                    .map(value -> Math.min(1, value))
                    .findFirst();
            Optional<Distribution> logged = totals.paused.amount().isPresent() ? Optional.of(pauses) : Optional.empty();
            return new Brief(totals.limits.sequences(), totals.elapsed.amount(), share, logged);
        }
    }

    /** What takes nearly all of a summary's memory. */
    public record Bulk(DerivedFigures figures, RunHistory history) {}

    public Summary {
        members = List.copyOf(members);
        // A summary that 1.0 saved may quote a secret.
        warnings = warnings.stream().map(Secrets::withheldFrom).toList();
    }

    public Summary(
            Run run,
            DerivedFigures figures,
            RunHistory history,
            List<Member> members,
            Diagnosis diagnosis,
            List<String> warnings,
            Omissions coverage) {
        this(
                run,
                Brief.of(figures.totals, figures.pauses),
                () -> new Bulk(figures, history),
                Optional.empty(),
                members,
                diagnosis,
                warnings,
                coverage);
    }

    public static Summary of(RunSummary summary) {
        if (summary instanceof Summary own) {
            return own;
        }
        throw new IllegalArgumentException(
                "not a summary that pauselens made: " + summary.getClass().getName());
    }

    public DerivedFigures figures() {
        return bulk.get().figures;
    }

    RunHistory history() {
        return bulk.get().history;
    }

    public SequenceProvider sequences() {
        return brief.sequences;
    }

    /** This summary in a form that takes about a fiftieth of the memory, and unpacks itself while it is used. */
    public Summary packed() throws IOException {
        byte[] bytes = SummaryCodec.pack(withEvents(Optional.empty()));
        SequenceProvider sequences = sequences();
        AtomicReference<WeakReference<Bulk>> cache = new AtomicReference<>(new WeakReference<>(null));
        Supplier<Bulk> unpacking = () -> {
            Bulk held = Objects.requireNonNull(cache.get()).get();
            if (held == null) {
                try {
                    held = SummaryCodec.unpack(bytes, sequences).bulk.get();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                cache.set(new WeakReference<>(held));
            }
            return held;
        };
        return new Summary(run, brief, unpacking, packedEvents, members, diagnosis, warnings, coverage);
    }

    public Summary withoutHistory() {
        return new Summary(run, figures(), RunHistory.NONE, members, diagnosis, warnings, coverage);
    }

    public Summary with(Diagnosis other) {
        return new Summary(run, brief, bulk, packedEvents, members, other, warnings, coverage);
    }

    public Summary withEvents(Optional<PackedEvents> events) {
        return new Summary(run, brief, bulk, events, members, diagnosis, warnings, coverage);
    }

    public Summary withEventsThinnedTo(int mostPerTrack) {
        return withEvents(packedEvents.map(events -> events.thinnedTo(mostPerTrack)));
    }

    public Summary with(Sizing sizing) {
        return with(diagnosis.sized(sizing));
    }

    /** This summary with what the rules, by name, made of it, and with the settings and failures of that work. */
    public Summary diagnosed(
            Map<String, Verdict> verdicts,
            OptionalLong goalNanos,
            Map<String, String> thresholds,
            List<Failure> failures) {
        List<Finding> findings = new ArrayList<>();
        List<MissingDetail> missing = new ArrayList<>(missingDetail());
        for (Map.Entry<String, Verdict> entry : verdicts.entrySet()) {
            findings.addAll(entry.getValue().findings());
            MissingDetail needed = entry.getValue().missing().orElse(null);
            if (needed != null) {
                missing.add(needed.withRules(List.of(entry.getKey())));
            }
        }
        return with(new Diagnosis(
                SymptomFolding.of(FindingOrder.of(findings)),
                goalNanos,
                Collections.unmodifiableMap(new TreeMap<>(thresholds)),
                MissingLogging.eachOnce(missing),
                List.copyOf(failures),
                sections(),
                diagnosis.sizing()));
    }

    @Override
    public String sequence() {
        return sequences().name();
    }

    @Override
    public OptionalLong elapsedNanos() {
        return brief.elapsedNanos;
    }

    @Override
    public OptionalDouble pausedShare() {
        return brief.pausedShare;
    }

    @Override
    public Optional<Distribution> pauses() {
        return brief.pauses;
    }

    @Override
    public List<PauseKind> kinds() {
        return figures().kinds;
    }

    @Override
    public Map<String, Distribution> causes() {
        return figures().causes;
    }

    @Override
    public Map<String, Long> marks() {
        return Collections.unmodifiableMap(figures().totals.marks);
    }

    @Override
    public List<PhaseSummary> phases() {
        return figures().phases;
    }

    @Override
    public List<Tail> tails() {
        return figures().tails;
    }

    @Override
    public List<SlowPause> slowest() {
        return figures().slowest;
    }

    @Override
    public HeapSummary heap() {
        return figures().totals.heap.view(history().lastAfterCollectionBytes());
    }

    @Override
    public Optional<CpuTimes> cpu() {
        return Optional.ofNullable(figures().totals.cpu);
    }

    @Override
    public List<ConcurrentSummary> concurrent() {
        return figures().concurrent;
    }

    @Override
    public Optional<Distribution> allocationStalls() {
        return Totals.unlessEmpty(figures().totals.stalls);
    }

    @Override
    public Cost cost() {
        return new CostView(figures().totals, history().crowdedPart());
    }

    @Override
    public Optional<SafepointSummary> safepoints() {
        return figures().totals.safepoints.view();
    }

    @Override
    public Optional<Tenuring> tenuring() {
        return history().tenuring();
    }

    @Override
    public Optional<Timeline> timeline() {
        return history().timeline();
    }

    @Override
    public Optional<EventList> events() {
        return packedEvents.map(EventList.class::cast);
    }

    @Override
    public List<Episode> episodes() {
        return history().episodes();
    }

    @Override
    public List<Finding> findings() {
        return diagnosis.findings();
    }

    @Override
    public Optional<LiveSet> liveSet() {
        return diagnosis.sizing().liveSet();
    }

    @Override
    public Optional<Prescription> prescription() {
        return diagnosis.sizing().prescription();
    }

    @Override
    public List<Forecast> whatIfs() {
        return diagnosis.sizing().whatIfs();
    }

    @Override
    public OptionalLong goalNanos() {
        return diagnosis.goalNanos();
    }

    @Override
    public Map<String, String> thresholds() {
        return diagnosis.thresholds();
    }

    @Override
    public List<MissingDetail> missingDetail() {
        return diagnosis.missingDetail();
    }

    @Override
    public Map<String, SectionContent> sections() {
        return diagnosis.sections();
    }

    @Override
    public List<Failure> failures() {
        return diagnosis.failures();
    }

    @Override
    public String toString() {
        return run + ": " + (pauses().isPresent() ? figures().pauses.count() + " pauses" : "pauses not logged");
    }
}
