package org.pauselens.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.advice.Prescription;

/** What a prescriber made of a run. */
public record Sizing(Optional<LiveSet> liveSet, Optional<Prescription> prescription, List<Forecast> whatIfs) {
    public static final Sizing NONE = new Sizing(Optional.empty(), Optional.empty(), List.of());

    /** This sizing with the same answer to each question about another heap: that there is no forecast, and why. */
    public Sizing declining(List<Long> heapBytes, String reason) {
        return new Sizing(
                liveSet,
                prescription,
                heapBytes.stream()
                        .map(bytes -> Forecast.of(OptionalLong.of(bytes), reason))
                        .toList());
    }
}
