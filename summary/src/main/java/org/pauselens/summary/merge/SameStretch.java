package org.pauselens.summary.merge;

import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.MemberView;

/** Tells whether two inputs record the same stretch of one JVM's life, as its log and its recording do. */
public final class SameStretch {
    /** A recording starts after the log, and so lacks the first few pauses. */
    private static final double UNSHARED = 0.2;

    private SameStretch() {}

    public static boolean isIn(MemberView one, MemberView other) {
        Distribution ours = one.pauses().orElse(null);
        Distribution theirs = other.pauses().orElse(null);
        if (ours == null || theirs == null) {
            return false;
        }
        long count = Math.max(ours.count(), theirs.count());
        long timingNanos = one.run().format().equals(other.run().format()) ? 0 : count * JvmIdentity.TIMED_APART_NANOS;
        return Math.abs(ours.count() - theirs.count()) <= UNSHARED * count
                && Math.abs(ours.sum() - theirs.sum()) <= UNSHARED * Math.max(ours.sum(), theirs.sum()) + timingNanos
                && new JvmIdentity(one).match(new JvmIdentity(other)) == JvmIdentity.Match.SAME;
    }
}
