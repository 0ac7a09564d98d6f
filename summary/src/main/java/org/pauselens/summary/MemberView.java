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
import org.pauselens.summary.history.PauseSample;

/** What a merge keeps of each run. */
public record MemberView(
        Run run,
        OptionalLong elapsedNanos,
        OptionalDouble pausedShare,
        Optional<Distribution> pauses,
        OptionalDouble p99OverMedian,
        List<Finding> findings,
        Omissions coverage,
        PauseSample sample)
        implements Member {
    /** The members of a merge, or a single run as one. */
    public static List<MemberView> allOf(Summary run) {
        if (!run.members().isEmpty()) {
            return run.members().stream().map(MemberView.class::cast).toList();
        }
        return List.of(new MemberView(
                run.run(),
                run.elapsedNanos(),
                run.pausedShare(),
                run.pauses(),
                OptionalDouble.empty(),
                run.findings(),
                run.coverage(),
                run.history().sample().plus(run.slowest())));
    }

    /** The members with their p99 set against the median one's, highest first. */
    public static List<Member> ranked(List<MemberView> members) {
        long[] p99s = members.stream()
                .mapToLong(MemberView::p99)
                .filter(nanos -> nanos >= 0)
                .sorted()
                .toArray();
        long median = p99s.length == 0 ? 0 : p99s[(p99s.length - 1) / 2];
        return members.stream()
                .<Member>map(member -> member.setAgainst(median))
                .sorted(Comparator.comparingDouble(
                                (Member member) -> -member.p99OverMedian().orElse(-1))
                        .thenComparing(member -> member.run().name()))
                .toList();
    }

    private MemberView setAgainst(long medianNanos) {
        long p99 = p99(this);
        OptionalDouble ratio =
                p99 >= 0 && medianNanos > 0 ? OptionalDouble.of((double) p99 / medianNanos) : OptionalDouble.empty();
        return new MemberView(run, elapsedNanos, pausedShare, pauses, ratio, findings, coverage, sample);
    }

    private static long p99(Member member) {
        return member.pauses()
                .filter(pauses -> pauses.count() > 0)
                .map(pauses -> pauses.quantile(0.99))
                .orElse(-1L);
    }
}
