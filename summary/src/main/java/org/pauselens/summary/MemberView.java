package org.pauselens.summary;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.history.PauseSample;

/**
 * What a merge keeps of each run.
 *
 * @param cost absent in a merge that was saved in format 1
 */
public record MemberView(
        Run run,
        OptionalLong elapsedNanos,
        OptionalDouble pausedShare,
        Optional<Distribution> pauses,
        OptionalDouble p99OverMedian,
        List<Finding> findings,
        Omissions coverage,
        PauseSample sample,
        Optional<MemberCost> cost)
        implements Member {
    /** The members of a merge, or a single run as one. */
    public static List<MemberView> allOf(Summary run) {
        if (!run.members().isEmpty()) {
            return run.members().stream().map(MemberView.class::cast).toList();
        }
        return List.of(whole(run));
    }

    /** A summary as one member, even if it is a merge. */
    public static MemberView whole(Summary run) {
        return new MemberView(
                run.run(),
                run.elapsedNanos(),
                run.pausedShare(),
                run.pauses(),
                OptionalDouble.empty(),
                run.findings(),
                run.coverage(),
                run.history().sample().plus(run.slowest()),
                Optional.of(MemberCost.of(run)));
    }

    /** The members with their p99 set against the median one's; gravest first, then costliest. */
    public static List<Member> ranked(List<MemberView> members) {
        long[] p99s = members.stream()
                .mapToLong(MemberView::p99)
                .filter(nanos -> nanos >= 0)
                .sorted()
                .toArray();
        long median = p99s.length == 0 ? 0 : p99s[(p99s.length - 1) / 2];
        return members.stream()
                .<Member>map(member -> member.setAgainst(median))
                .sorted(Comparator.comparing(MemberView::gravest)
                        .thenComparingDouble(member -> member.costShare().orElse(-1))
                        .thenComparingDouble(member -> member.p99OverMedian().orElse(-1))
                        .reversed()
                        .thenComparing(member -> member.run().name()))
                .toList();
    }

    @Override
    public OptionalDouble stalledShare() {
        return cost.map(known -> shareOfElapsed(known.stalledNanos())).orElse(OptionalDouble.empty());
    }

    @Override
    public OptionalDouble costShare() {
        if (pausedShare.isEmpty() && stalledShare().isEmpty()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(pausedShare.orElse(0) + stalledShare().orElse(0));
    }

    private OptionalDouble shareOfElapsed(OptionalLong nanos) {
        return nanos.isPresent() && elapsedNanos.orElse(0) > 0
                ? OptionalDouble.of((double) nanos.getAsLong() / elapsedNanos.getAsLong())
                : OptionalDouble.empty();
    }

    /** A note says that nothing is wrong, so it ranks as no finding does. */
    private static Severity gravest(Member member) {
        return member.findings().stream()
                .map(Finding::severity)
                .max(Comparator.naturalOrder())
                .orElse(Severity.NOTE);
    }

    private MemberView setAgainst(long medianNanos) {
        long p99 = p99(this);
        OptionalDouble ratio =
                p99 >= 0 && medianNanos > 0 ? OptionalDouble.of((double) p99 / medianNanos) : OptionalDouble.empty();
        return new MemberView(run, elapsedNanos, pausedShare, pauses, ratio, findings, coverage, sample, cost);
    }

    private static long p99(Member member) {
        return member.pauses()
                .filter(pauses -> pauses.count() > 0)
                .map(pauses -> pauses.quantile(0.99))
                .orElse(-1L);
    }
}
