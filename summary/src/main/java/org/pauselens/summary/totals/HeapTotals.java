package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** The heap figures that merge. */
public final class HeapTotals {
    private static final long SECOND_NANOS = 1_000_000_000;

    public final Rate allocated = new Rate();
    public final Rate promoted = new Rate();
    public final Sequence afterCollection;
    public boolean allocationIsLowerBound;
    public long maxCapacityBytes = -1;
    private final NameLimits limits;

    HeapTotals(NameLimits limits) {
        this.limits = limits;
        this.afterCollection = limits.sequences().create();
    }

    void merge(HeapTotals other) {
        allocated.merge(other.allocated);
        promoted.merge(other.promoted);
        afterCollection.merge(other.afterCollection);
        allocationIsLowerBound |= other.allocationIsLowerBound;
        maxCapacityBytes = Math.max(maxCapacityBytes, other.maxCapacityBytes);
    }

    public HeapSummary view(OptionalLong lastAfterCollectionBytes) {
        return new View(
                allocated.amount(),
                allocated.per(SECOND_NANOS),
                allocationIsLowerBound,
                promoted.amount(),
                promoted.per(SECOND_NANOS),
                Totals.unlessEmpty(afterCollection),
                lastAfterCollectionBytes,
                maxCapacityBytes < 0 ? OptionalLong.empty() : OptionalLong.of(maxCapacityBytes));
    }

    void write(Encoder out) throws IOException {
        allocated.write(out);
        promoted.write(out);
        out.sequence(afterCollection);
        out.flag(allocationIsLowerBound);
        out.number(maxCapacityBytes);
    }

    void read(Decoder in) throws IOException {
        allocated.read(in);
        promoted.read(in);
        afterCollection.merge(in.sequence(limits.sequences()));
        allocationIsLowerBound = in.flag();
        maxCapacityBytes = in.number();
    }

    private record View(
            OptionalLong allocatedBytes,
            OptionalDouble allocatedBytesPerSecond,
            boolean allocationIsLowerBound,
            OptionalLong promotedBytes,
            OptionalDouble promotedBytesPerSecond,
            Optional<Distribution> afterCollectionBytes,
            OptionalLong lastAfterCollectionBytes,
            OptionalLong maxCapacityBytes)
            implements HeapSummary {}
}
