package org.pauselens.diagnoses.advice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.RunLookup;

/**
 * Chooses a size of region in which G1's humongous objects are ordinary. A log gives only the regions that such objects
 * take together, so all that is known of one is that it is at most the greatest common divisor of what is added between pauses.
 * The median divisor of two successive amounts is taken, so that a few objects of other sizes do not spoil it.
 */
public final class RegionAdvice {
    private static final long USUAL_MOST_BYTES = 32 << 20;

    /** G1 did well with 16 regions, and badly with 8. */
    private static final int LEAST_REGIONS = 16;

    private static final int MOST_DIVISORS = 64;

    private final List<Long> divisors = new ArrayList<>();
    private long pauses;
    private long lastAfterBytes;
    private long lastAddedBytes;
    private double addedBytes;
    private double outlastingBytes;

    public void add(Occupancy humongous) {
        long bytes = Math.max(0, humongous.beforeBytes() - lastAfterBytes);
        if (bytes > 0) {
            pauses++;
            if (lastAddedBytes > 0 && bytes != lastAddedBytes && divisors.size() < MOST_DIVISORS) {
                divisors.add(BigInteger.valueOf(bytes)
                        .gcd(BigInteger.valueOf(lastAddedBytes))
                        .longValue());
            }
            lastAddedBytes = bytes;
            addedBytes += bytes;
            outlastingBytes += humongous.afterBytes();
        }
        lastAfterBytes = humongous.afterBytes();
    }

    /** Nothing if the objects outlast a pause: G1 never copies humongous objects, but would have to copy these. */
    public Optional<Action> larger(RunSummary summary) {
        long regionBytes = summary.run().regionBytes().orElse(0);
        long heapBytes = RunLookup.heapBytes(summary);
        if (regionBytes == 0 || pauses < 3 || outlastingBytes > 0.25 * addedBytes) {
            return Optional.empty();
        }
        long divisorBytes = divisors.isEmpty()
                ? lastAddedBytes
                : divisors.stream().sorted().toList().get((divisors.size() - 1) / 2);
        // A steady program adds the same number of objects each time, and then the divisor says nothing.
        boolean isTelling = divisorBytes < heapBytes / 8;
        long neededBytes = isTelling ? Long.highestOneBit(4 * Math.max(regionBytes, divisorBytes) - 1) : 0;
        // Objects of mixed sizes have a small divisor, so it pays to go further while many regions are left.
        long bytes =
                Math.max(neededBytes, Math.min(USUAL_MOST_BYTES, Long.highestOneBit(heapBytes / (2 * LEAST_REGIONS))));
        return bytes * LEAST_REGIONS > heapBytes || bytes <= regionBytes
                ? Optional.empty()
                : Optional.of(Action.of("The large objects die young, so use regions in which those under "
                                + Amounts.size(bytes / 2) + " are ordinary.")
                        .adding("-XX:G1HeapRegionSize=" + JvmArguments.size(bytes))
                        .removing(JvmSettings.of(summary.run()).argumentsFor("G1HeapRegionSize")));
    }
}
