package org.pauselens.diagnoses.flags;

import java.util.Optional;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.summary.RunSummary;

/** The flags of HotSpot, from JDK 6 on. */
public final class HotSpotCatalog implements FlagCatalog {
    @Override
    public String name() {
        return "hotspot";
    }

    @Override
    public String description() {
        return "the flags of HotSpot, as real JDKs from 8 to 25 list them";
    }

    @Override
    public Optional<VmFlags> flagsOf(RunSummary summary) {
        return summary.run().isHotSpot() ? Optional.of(new HotSpotFlags(summary)) : Optional.empty();
    }
}
