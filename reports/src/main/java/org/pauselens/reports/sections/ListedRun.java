package org.pauselens.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.RunLink;

/** One of many runs, as a table of runs shows it: a run of the report, or a member of a merge. */
record ListedRun(
        String name,
        RunLink link,
        Run run,
        OptionalLong elapsedNanos,
        Optional<Distribution> pauses,
        OptionalDouble pausedShare,
        OptionalDouble stalledShare,
        List<Finding> findings) {

    static ListedRun of(String name, RunSummary run) {
        return new ListedRun(
                name,
                new RunLink(),
                run.run(),
                run.elapsedNanos(),
                run.pauses(),
                run.pausedShare(),
                run.cost().stalledShare(),
                FindingsSection.all(run));
    }

    static ListedRun of(String name, Member member) {
        return new ListedRun(
                name,
                new RunLink(),
                member.run(),
                member.elapsedNanos(),
                member.pauses(),
                member.pausedShare(),
                member.stalledShare(),
                member.findings());
    }

    /** A note says that nothing is wrong, so it stands for no finding too. */
    Severity gravest() {
        Finding gravest = FindingsSection.gravest(findings);
        return gravest == null ? Severity.NOTE : gravest.severity();
    }

    /** Whether it gets a row however many runs there are. A screen has room for the critical ones only. */
    boolean mustBeListed(PageLimits limits) {
        return gravest().compareTo(limits.brief() ? Severity.CRITICAL : Severity.WARNING) >= 0;
    }

    double lostShare() {
        return pausedShare.orElse(0) + stalledShare.orElse(0);
    }

    OptionalLong quantileNanos(double level) {
        return pauses.filter(nanos -> nanos.count() > 0).stream()
                .mapToLong(nanos -> nanos.quantile(level))
                .findFirst();
    }

    /** Its traits, after its whole name if that was shortened. */
    List<String> withWholeName(List<String> traits) {
        return name.startsWith(run.name())
                ? traits
                : Stream.concat(Stream.of(run.name()), traits.stream()).toList();
    }
}
