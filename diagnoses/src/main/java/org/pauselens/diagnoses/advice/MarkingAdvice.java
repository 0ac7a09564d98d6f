package org.pauselens.diagnoses.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.flags.HotSpotFlags;

/** Advice on when G1 and CMS start to collect the old generation. */
public final class MarkingAdvice {
    private static final long USUAL_PRECLEAN_MILLIS = 5_000;

    private MarkingAdvice() {}

    /** Takes away a start that the user fixed, where G1 could find its own. */
    public static Optional<Action> letG1Choose(RunSummary summary) {
        JvmSettings settings = JvmSettings.of(summary.run());
        return settings.isOff("G1UseAdaptiveIHOP")
                ? Optional.of(Action.of("Let G1 choose when to start marking.")
                        .removing(settings.argumentsFor(
                                "G1UseAdaptiveIHOP", new HotSpotFlags(summary).markingStartFlag())))
                : Optional.empty();
    }

    /**
     * A start for CMS that is well below the old generation's occupancy when it failed, and well above the live data.
     * Nothing if no such start exists, or the present one is as early.
     */
    public static Optional<Action> startCmsEarlier(RunSummary summary, Pause failure, String why) {
        Occupancy old = failure.spaces().get(Names.Space.OLD);
        if (old == null || old.capacityBytes().isEmpty()) {
            return Optional.empty();
        }
        double capacityBytes = old.capacityBytes().getAsLong();
        long present = JvmSettings.of(summary.run())
                .number("CMSInitiatingOccupancyFraction")
                .orElse(100);
        long percent =
                (long) Math.min(Math.min(70.0, present - 10.0), 100 * old.beforeBytes() / capacityBytes - 15) / 5 * 5;
        if (percent < 100 * old.afterBytes() / capacityBytes + 10) {
            return Optional.empty();
        }
        List<String> flags = new ArrayList<>(
                List.of("-XX:CMSInitiatingOccupancyFraction=" + percent, "-XX:+UseCMSInitiatingOccupancyOnly"));
        // A cycle may wait that long for a good moment to remark, which is no use if the room left is gone by then.
        double roomMillis = 1000
                * (1 - percent / 100.0)
                * capacityBytes
                / summary.heap().promotedBytesPerSecond().orElse(0);
        if (roomMillis
                < 2
                        * JvmSettings.of(summary.run())
                                .number("CMSMaxAbortablePrecleanTime")
                                .orElse(USUAL_PRECLEAN_MILLIS)) {
            flags.add("-XX:CMSMaxAbortablePrecleanTime=" + Math.max(10, (long) roomMillis / 40 * 10));
        }
        return Optional.of(Action.of("Start a cycle when the old generation is " + percent + "% full, " + why)
                .adding(flags));
    }
}
