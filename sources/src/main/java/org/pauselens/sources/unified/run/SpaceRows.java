package org.pauselens.sources.unified.run;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.syntax.TitledLine;

/** The sizes of a pause's generations and other spaces. G1 counts regions; the others give bytes. */
public final class SpaceRows {
    private static final Token ARROW = Token.of("->");
    private static final Token EDEN = Token.of(" Eden: ");
    private static final Token FROM = Token.of(" From: ");
    private static final String ARCHIVE = "Archive";
    private static final int FEWEST_REGIONS_TO_JUDGE = 8;
    private static final double LEAST_FILL = 0.8;
    private static final long MEGABYTE = 1 << 20;

    private final Map<String, Occupancy> bytes = new LinkedHashMap<>();
    private final Map<String, Occupancy> regions = new LinkedHashMap<>();

    /** Reads what follows a label such as {@code DefNew:}, and returns whether the label is that of a space. */
    public boolean read(String label, ByteCursor cursor, RunFacts facts) {
        switch (label) {
            case "Eden regions" -> readRegions(Names.Space.EDEN, cursor, facts);
            case "Survivor regions" -> readRegions(Names.Space.SURVIVOR, cursor, facts);
            case "Old regions" -> readRegions(Names.Space.OLD, cursor, facts);
            case "Humongous regions" -> readRegions(Names.Space.HUMONGOUS, cursor, facts);
            case "Archive regions" -> readRegions(ARCHIVE, cursor, facts);
            case "Tenured" -> readOld(Names.Collector.SERIAL, cursor, facts);
            case "DefNew", "ParNew", "PSYoungGen" -> readYoung(cursor);
            case "CMS" -> readOld(Names.Collector.CMS, cursor, facts);
            case "ParOldGen", "PSOldGen" -> readOld(Names.Collector.PARALLEL, cursor, facts);
            case "Metaspace" -> readMetaspace(cursor);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void readRegions(String space, ByteCursor cursor, RunFacts facts) {
        int before = cursor.count();
        int after = cursor.take(ARROW) ? cursor.count() : -1;
        int target = cursor.take('(') ? cursor.count() : -1;
        if (before >= 0 && after >= 0) {
            facts.collectorEvident(Names.Collector.G1);
            regions.put(space, target < 0 ? Occupancy.of(before, after) : Occupancy.of(before, after, target));
        }
    }

    private void readYoung(ByteCursor cursor) {
        put(Names.Space.YOUNG, cursor);
        if (cursor.take(EDEN)) {
            put(Names.Space.EDEN, cursor);
        }
        if (cursor.take(FROM)) {
            put(Names.Space.SURVIVOR, cursor);
        }
    }

    private void readOld(String collector, ByteCursor cursor, RunFacts facts) {
        facts.collectorEvident(collector);
        put(Names.Space.OLD, cursor);
    }

    /** In the older form, {@code 6K->6K(1056768K)}, the last figure is what is reserved and not what is committed. */
    private void readMetaspace(ByteCursor cursor) {
        boolean hasCommitted = cursor.indexOf('(') < cursor.indexOf('>');
        Occupancy used = TitledLine.occupancy(cursor);
        if (used != null) {
            bytes.put(Names.Space.METASPACE, hasCommitted ? used : Occupancy.of(used.beforeBytes(), used.afterBytes()));
        }
    }

    private void put(String space, ByteCursor cursor) {
        Occupancy occupancy = TitledLine.occupancy(cursor);
        if (occupancy != null) {
            bytes.put(space, occupancy);
        }
    }

    /** All spaces in bytes. Takes the region size that the log stated, or 0. */
    Map<String, Occupancy> finish(@Nullable Occupancy heap, long statedRegionBytes) {
        long regionBytes = statedRegionBytes == 0 && heap != null ? evidentRegionBytes(heap) : statedRegionBytes;
        if (regions.isEmpty() || regionBytes <= 0 || regionBytes > Integer.MAX_VALUE) {
            return bytes;
        }
        Occupancy eden = regions.get(Names.Space.EDEN);
        Occupancy survivor = regions.get(Names.Space.SURVIVOR);
        if (eden != null && survivor != null) {
            bytes.put(
                    Names.Space.YOUNG,
                    Occupancy.of(
                            (eden.beforeBytes() + survivor.beforeBytes()) * regionBytes,
                            (eden.afterBytes() + survivor.afterBytes()) * regionBytes));
        }
        regions.remove(ARCHIVE);
        for (Map.Entry<String, Occupancy> space : regions.entrySet()) {
            long before = space.getValue().beforeBytes() * regionBytes;
            long after = space.getValue().afterBytes() * regionBytes;
            long target = space.getValue().capacityBytes().orElse(NONE);
            bytes.put(
                    space.getKey(),
                    target == NONE ? Occupancy.of(before, after) : Occupancy.of(before, after, target * regionBytes));
        }
        return bytes;
    }

    /**
     * A rotated file has no header. But the size is a power of two and regions in use are more than half full, so if
     * one size makes them nearly full, it is the size. Else 0.
     */
    private long evidentRegionBytes(Occupancy heap) {
        long count = 0;
        for (Occupancy space : regions.values()) {
            count += space.beforeBytes();
        }
        if (count < FEWEST_REGIONS_TO_JUDGE || !regions.containsKey(Names.Space.HUMONGOUS)) {
            return 0;
        }
        long size = Math.max(MEGABYTE, Long.highestOneBit(heap.beforeBytes() / count - 1) << 1);
        return heap.beforeBytes() >= LEAST_FILL * size * count ? size : 0;
    }
}
