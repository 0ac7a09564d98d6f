package org.pauselens.memory.sites;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.memory.bounded.CoarseSeries;
import org.pauselens.memory.bounded.Leaders;

/** What one method allocated: how much, when, where in it, through what, and of which classes. */
public final class SiteTotals {
    private static final int MOST_DETAILS = 12;
    private static final int TIME_SLOTS = 40;
    private static final double NOTABLE_SHARE = 0.15;

    private final MethodName method;
    private final Leaders<Integer> lines = new Leaders<>(MOST_DETAILS);
    private final Leaders<Optional<MethodName>> callees = new Leaders<>(MOST_DETAILS);
    private final Leaders<String> classes = new Leaders<>(MOST_DETAILS);
    private final CoarseSeries counts = CoarseSeries.ofSums(TIME_SLOTS);

    SiteTotals(MethodName method) {
        this.method = method;
    }

    void add(AllocationSample sample) {
        List<StackTraceElement> inside = sample.stack().insideSite();
        lines.add(sample.stack().site().map(StackTraceElement::getLineNumber).orElse(0), sample.bytes());
        callees.add(
                inside.isEmpty() ? Optional.empty() : Optional.of(MethodName.of(inside.get(inside.size() - 1))),
                sample.bytes());
        classes.add(sample.className(), sample.bytes());
        counts.add(sample.time(), sample.count());
    }

    public MethodName method() {
        return method;
    }

    public long bytes() {
        return classes.total();
    }

    /** The share of its samples that were taken before a moment. */
    public double shareBefore(long nanos) {
        List<CoarseSeries.Point> all = counts.points();
        return (double) all.stream()
                        .filter(point -> point.nanos() < nanos)
                        .mapToLong(CoarseSeries.Point::value)
                        .sum()
                / all.stream().mapToLong(CoarseSeries.Point::value).sum();
    }

    SectionValue chiefLine() {
        return lines.first()
                .filter(line -> line > 0)
                .map(line -> SectionValue.of(line.toString()))
                .orElse(SectionValue.absent());
    }

    /** The JDK's method that it allocates most through. */
    SectionValue how() {
        return method.equals(MethodName.UNKNOWN)
                ? SectionValue.absent()
                : SectionValue.of(
                        callees.first().orElseThrow().map(MethodName::brief).orElse("new"));
    }

    SectionValue chiefClasses() {
        List<String> ranked = classes.ranked();
        int shown = ranked.size() > 1 && classes.share(ranked.get(1)) >= NOTABLE_SHARE ? 2 : 1;
        return SectionValue.of(
                ranked.stream().limit(shown).map(MethodName::withoutPackage).collect(Collectors.joining(", ")));
    }
}
