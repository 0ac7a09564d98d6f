package org.pauselens.diagnoses.finding;

import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;

/** Phrases that many findings use. {@link Amounts} writes the numbers in them. */
public final class FindingText {
    private FindingText() {}

    /** Such as "3 of 40 pauses". */
    public static String countOf(long part, long whole, String noun) {
        return Amounts.count(part) + " of " + Amounts.count(whole, noun);
    }

    /** What some pauses cost: "12 ms", or "80 ms in all and up to 12 ms each". */
    public static String cost(CostTally tally) {
        return Amounts.duration(tally.nanos())
                + (tally.count() == 1 ? "" : " in all and up to " + Amounts.duration(tally.worstNanos()) + " each");
    }

    /** How to find a pause in the input: by its id, else by its time. */
    public static String name(Pause pause) {
        return pause.id().isPresent()
                ? "GC(" + pause.id().getAsLong() + ")"
                : "the " + pause.kind() + " pause" + when(pause);
    }

    /** Such as " at 12.345 s", or the clock time; nothing without timestamps. */
    public static String when(Event event) {
        return event.start()
                .filter(start ->
                        start.uptimeNanos().isPresent() || start.epochNanos().isPresent())
                .map(start -> " at " + Amounts.moment(start))
                .orElse("");
    }
}
