package org.pauselens.summary.merge;

import java.util.Optional;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.MemberView;

/** Tells whether two inputs record the same stretch of one JVM's life, as its log and its recording do. */
public final class SameStretch {
    /** A recording starts after the log, and so lacks the first few pauses. */
    private static final double UNSHARED = 0.2;

    /** In a short run, the time that the flight recorder takes to start can have most of the pauses. */
    private static final long RECORDER_START_NANOS = 5_000_000_000L;

    private SameStretch() {}

    public static boolean isIn(MemberView one, MemberView other) {
        Distribution ours = one.pauses().orElse(null);
        Distribution theirs = other.pauses().orElse(null);
        if (ours == null || theirs == null) {
            return false;
        }
        JvmIdentity.Match match = new JvmIdentity(one).match(new JvmIdentity(other));
        if (match != JvmIdentity.Match.DIFFERENT
                && isRecording(one) != isRecording(other)
                && areClose(one.run().first(), other.run().first())
                && areClose(one.run().last(), other.run().last())) {
            return true;
        }
        long count = Math.max(ours.count(), theirs.count());
        long timingNanos = one.run().format().equals(other.run().format()) ? 0 : count * JvmIdentity.TIMED_APART_NANOS;
        return Math.abs(ours.count() - theirs.count()) <= UNSHARED * count
                && Math.abs(ours.sum() - theirs.sum()) <= UNSHARED * Math.max(ours.sum(), theirs.sum()) + timingNanos
                && match == JvmIdentity.Match.SAME;
    }

    private static boolean isRecording(MemberView member) {
        return member.run().format().equals(Optional.of(Names.Format.JFR));
    }

    private static boolean areClose(Optional<Timestamp> one, Optional<Timestamp> other) {
        return one.isPresent()
                && other.isPresent()
                && Math.abs(one.get().nanos() - other.get().nanos()) <= RECORDER_START_NANOS;
    }
}
