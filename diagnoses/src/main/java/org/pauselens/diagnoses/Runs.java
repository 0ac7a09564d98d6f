package org.pauselens.diagnoses;

import java.util.OptionalLong;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;

/** What several rules ask of a run and its summary. */
final class Runs {
    private Runs() {}

    static boolean uses(RunSummary summary, String collector) {
        return uses(summary.run(), collector);
    }

    static boolean uses(Run run, String collector) {
        return run.collector().orElse("").equals(collector);
    }

    /** Whether the collector moves objects while the program runs, and so has no young pauses. */
    static boolean isConcurrent(Run run) {
        return uses(run, Names.Collector.ZGC) || uses(run, Names.Collector.SHENANDOAH);
    }

    static boolean isFormat(Run run, String format) {
        return run.format().orElse("").equals(format);
    }

    static Verdict cannotTell(RunSummary summary, LogDetail detail) {
        return Verdict.cannotTell(detail.missingFrom(summary.run()));
    }

    /** The verdict of a rule that found nothing in the pauses' processor times. */
    static Verdict clearIfCpuTimes(RunSummary summary) {
        boolean lacking = summary.cpu().isEmpty() && youngPauses(summary) > 0;
        return lacking ? cannotTell(summary, LogDetail.BASICS) : Verdict.clear();
    }

    static long pauses(RunSummary summary) {
        return summary.pauses().isPresent() ? summary.pauses().get().count() : 0;
    }

    static long pausedNanos(RunSummary summary) {
        return summary.pauses().isPresent() ? summary.pauses().get().sum() : 0;
    }

    static long youngPauses(RunSummary summary) {
        return pauses(summary, Names.Kind.YOUNG);
    }

    /** The pauses that emptied something, which G1's Remark and Cleanup do not. */
    static long collections(RunSummary summary) {
        return youngPauses(summary) + pauses(summary, Names.Kind.FULL);
    }

    static long pauses(RunSummary summary, String kindPrefix) {
        long count = 0;
        for (PauseKind kind : summary.kinds()) {
            count += kind.name().startsWith(kindPrefix) ? kind.durations().count() : 0;
        }
        return count;
    }

    static long pausedNanos(RunSummary summary, String kindPrefix) {
        long nanos = 0;
        for (PauseKind kind : summary.kinds()) {
            nanos += kind.name().startsWith(kindPrefix) ? kind.durations().sum() : 0;
        }
        return nanos;
    }

    /** The greatest size that the heap may have, else the greatest that it had, else 0. */
    static long heapBytes(RunSummary summary) {
        return summary.run()
                .maxHeapBytes()
                .orElse(summary.heap().maxCapacityBytes().orElse(0));
    }

    /** Advice to enlarge the heap, to which the caller adds the reason and the full stop. */
    static String moreHeap(RunSummary summary) {
        OptionalLong max = summary.run().maxHeapBytes();
        return "Raise -Xmx" + (max.isPresent() ? " (now " + Words.size(max.getAsLong()) + ")" : "");
    }

    static double ratio(long part, long whole) {
        return ratio((double) part, (double) whole);
    }

    /** A quotient that is 0 where there is nothing to divide by. */
    static double ratio(double part, double whole) {
        return whole > 0 ? part / whole : 0;
    }

    /** The value of a flag, if it is a plain number. */
    static OptionalLong wholeNumber(String text) {
        try {
            return text.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }
}
