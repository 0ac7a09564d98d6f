package org.pauselens.memory.sites;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** A run's allocation by site. Past a limit, the smaller half of the sites is pooled. */
public final class AllocationProfile {
    private static final int MOST_SITES = 2_000;
    private static final double LEAST_LISTED_SHARE = 0.005;

    /** Samples differ much in weight, and neighbours are alike, so this many tell as much as one independent sample. */
    private static final int SAMPLES_PER_INDEPENDENT = 8;

    private final Map<MethodName, SiteTotals> sites = new LinkedHashMap<>();
    private final CallerTree callers = new CallerTree();
    private long bytes;
    private long samples;
    private long pooledBytes;

    public void add(AllocationSample sample) {
        if (sample.bytes() == 0) {
            return;
        }
        bytes += sample.bytes();
        samples += sample.count();
        sites.computeIfAbsent(MethodName.siteOf(sample.stack()), SiteTotals::new)
                .add(sample);
        callers.add(sample.stack(), sample.bytes());
        if (sites.size() > MOST_SITES) {
            ranked().stream().skip(MOST_SITES / 2).forEach(site -> {
                sites.remove(site.method());
                pooledBytes += site.bytes();
            });
        }
    }

    /** Largest first. */
    public List<SiteTotals> ranked() {
        return sites.values().stream()
                .sorted(Comparator.comparingLong(SiteTotals::bytes).reversed())
                .toList();
    }

    public Optional<SiteTotals> site(MethodName method) {
        return Optional.ofNullable(sites.get(method));
    }

    public double share(SiteTotals site) {
        return (double) site.bytes() / bytes;
    }

    /** What the section shows; nothing without samples. */
    public Optional<SectionContent.Builder> content() {
        if (bytes == 0) {
            return Optional.empty();
        }
        SectionContent.Builder content = SectionContent.builder("Which code allocates")
                .figure("Allocated, by the samples", SectionValue.of(SectionUnit.BYTES, (double) bytes))
                .figure("Samples", SectionValue.of(SectionUnit.NUMBER, (double) samples));
        if (pooledBytes > 0) {
            content.figure(
                    "Pooled, as there were over " + Amounts.count(MOST_SITES, "site"),
                    SectionValue.of(SectionUnit.SHARE, (double) pooledBytes / bytes));
        }
        return Optional.of(content.table(table()).tree(callers.toTree()));
    }

    private SectionTable table() {
        List<SiteTotals> ranked = ranked();
        long listed = Math.max(
                1,
                ranked.stream()
                        .filter(site -> share(site) >= LEAST_LISTED_SHARE)
                        .count());
        SectionTable.Builder table = SectionTable.builder(
                        "Allocation sites", "Site", "Share", "Allocated", "Line", "Through", "Classes")
                .sharesOf(Math.max(1, samples / SAMPLES_PER_INDEPENDENT))
                .omitted(sites.size() - listed);
        ranked.stream()
                .limit(listed)
                .forEach(site -> table.row(
                        SectionValue.of(site.method().toString()),
                        SectionValue.of(SectionUnit.SHARE, share(site)),
                        SectionValue.of(SectionUnit.BYTES, (double) site.bytes()),
                        site.chiefLine(),
                        site.how(),
                        site.chiefClasses()));
        return table.build();
    }
}
