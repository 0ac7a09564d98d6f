package org.pauselens.api.summary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Run;

/** The figures of one run, or of several merged. */
public interface RunSummary {
    /** {@return what is known about the JVM; after a merge, what its members agree on} */
    Run run();

    /** {@return the name of the sequence provider behind every distribution here} */
    String sequence();

    /** {@return the time that the input covers, gaps left out; absent without timestamps} */
    OptionalLong elapsedNanos();

    /** {@return the fraction of the elapsed time spent in pauses} */
    OptionalDouble pausedShare();

    /** {@return the pauses' durations; absent if pauses were not logged, and empty if there were none} */
    Optional<Distribution> pauses();

    /** {@return the pauses by kind, greatest total first} */
    List<PauseKind> kinds();

    /** {@return the pauses' durations by cause, greatest total first; pauses without one are left out} */
    Map<String, Distribution> causes();

    /** {@return how many pauses bear each mark} */
    Map<String, Long> marks();

    /** {@return the top-level phases over all pauses, in the order first seen} */
    List<PhaseSummary> phases();

    /** {@return why the slow pauses are slow, for each kind that is among the run's slowest; the chief kind first} */
    List<Tail> tails();

    /** {@return the slowest few pauses, slowest first} */
    List<SlowPause> slowest();

    /** {@return allocation, promotion and the heap after collection} */
    HeapSummary heap();

    /** {@return processor time over the pauses that state it} */
    Optional<CpuTimes> cpu();

    /** {@return concurrent work by name, cycles first and then by total time} */
    List<ConcurrentSummary> concurrent();

    /** {@return the durations of allocation stalls; absent if the input shows none} */
    Optional<Distribution> allocationStalls();

    /** {@return all stops of the program; absent if the input shows none} */
    Optional<SafepointSummary> safepoints();

    /** {@return survival by age; absent without age tables or thresholds, and after a merge} */
    Optional<Tenuring> tenuring();

    /** {@return the run over time; absent without timestamps, and after a merge} */
    Optional<Timeline> timeline();

    /**
     * {@return the single pauses, stalls and cycles; absent without timestamps, after a merge, and in a summary that
     * 1.0 saved}
     *
     * @since 1.1
     */
    Optional<EventList> events();

    /**
     * {@return the few costliest stretches in which cost was unusual, in order of time; none without {@link #events}}
     *
     * @since 1.1
     */
    List<Episode> episodes();

    /** {@return what the rules found, most important first; after a merge they are with the members} */
    List<Finding> findings();

    /**
     * {@return how much the program keeps; absent if the input has no heap sizes, without rules, and after a merge}
     *
     * @since 1.1
     */
    Optional<LiveSet> liveSet();

    /**
     * {@return the JVM arguments to change; absent if all should stay, and after a merge}
     *
     * @since 1.1
     */
    Optional<Prescription> prescription();

    /**
     * {@return a forecast for each heap size that the user asked about, in order}
     *
     * @since 1.1
     */
    List<Forecast> whatIfs();

    /** {@return the pause goal that the user gave} */
    OptionalLong goalNanos();

    /** {@return the thresholds that the rules ran with, as text by <code>rule.key</code>; none if no rule ran} */
    Map<String, String> thresholds();

    /** {@return the kinds of detail that the input lacks, each once} */
    List<MissingDetail> missingDetail();

    /** {@return what is wrong with the input} */
    List<String> warnings();

    /** {@return the providers that failed during this run, which make it incomplete} */
    List<Failure> failures();

    /** {@return the runs that were merged into this one, gravest and costliest first; none for a single run} */
    List<Member> members();

    /**
     * {@return whether pauses are missing from the figures; after a merge, from those of any member}
     *
     * @since 1.1
     */
    Coverage coverage();

    /**
     * {@return the whole cost of collection: stops, stalls, pacing and CPU time}
     *
     * @since 1.1
     */
    Cost cost();

    /**
     * {@return what each {@link org.pauselens.api.spi.Section} shows of the run, by its name; none after a merge of several}
     *
     * @since 1.1
     */
    Map<String, SectionContent> sections();
}
