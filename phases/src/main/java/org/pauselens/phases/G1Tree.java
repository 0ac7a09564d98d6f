package org.pauselens.phases;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Declares G1's phases on a recorder, in the order in which they print. */
final class G1Tree {
    final Map<G1ParallelPhase, ParallelPhase> parallel = new EnumMap<>(G1ParallelPhase.class);
    final Map<G1SerialPhase, SerialPhase> serial = new EnumMap<>(G1SerialPhase.class);

    /** The timers that G1 prints even when they are 0. */
    final List<SerialPhase> alwaysPrinted = new ArrayList<>();

    final SerialPhase chooseCollectionSet;
    final Counter humongousTotal;
    final Counter humongousCandidate;
    final Counter humongousReclaimed;
    final WeakProcessorPhaseTimes weak;

    G1Tree(PhaseRecorder recorder) {
        serial(recorder, G1SerialPhase.VERIFY_BEFORE).excludeFromParent();

        SerialPhase pre = recorder.serial("Pre Evacuate Collection Set");
        serial(pre, G1SerialPhase.ROOT_REGION_SCAN_WAITING);
        always(pre, G1SerialPhase.PREPARE_TLABS).excludeFromParent();
        chooseCollectionSet = pre.serial("Choose Collection Set");
        SerialPhase register = serial(pre, G1SerialPhase.HUMONGOUS_REGISTER);
        humongousTotal = register.counter("Humongous Total");
        humongousCandidate = register.counter("Humongous Candidate");
        // The two choices print only as their sum, so they stand outside the tree.
        serial.put(G1SerialPhase.YOUNG_CHOICE, new SerialPhase(recorder, G1SerialPhase.YOUNG_CHOICE.title()));
        serial.put(G1SerialPhase.NON_YOUNG_CHOICE, new SerialPhase(recorder, G1SerialPhase.NON_YOUNG_CHOICE.title()));

        declareEvacuation(always(recorder, G1SerialPhase.EVACUATE_COLLECTION_SET));

        SerialPhase post = recorder.serial("Post Evacuate Collection Set");
        always(post, G1SerialPhase.CODE_ROOTS_FIXUP);
        parallel(always(post, G1SerialPhase.PRESERVE_CM_REFS), G1ParallelPhase.PARALLEL_PRESERVE_CM_REFS);
        always(post, G1SerialPhase.REFERENCE_PROCESSING);
        weak = new WeakProcessorPhaseTimes(post);
        weak.total.makeOptional();
        declareCleanup(post);
        humongousReclaimed = serial(post, G1SerialPhase.HUMONGOUS_RECLAIM).counter("Humongous Reclaimed");
        serial(post, G1SerialPhase.RESIZE_TLABS).excludeFromParent();
        always(post, G1SerialPhase.EXPAND_HEAP_AFTER_COLLECTION);

        serial(recorder.remainder("Other"), G1SerialPhase.VERIFY_AFTER);
    }

    private void declareEvacuation(SerialPhase evacuate) {
        timestamps(evacuate, G1ParallelPhase.GC_WORKER_START);
        ParallelPhase roots = parallel(evacuate, G1ParallelPhase.EXT_ROOT_SCANNING);
        for (G1ParallelPhase root : EnumSet.range(G1ParallelPhase.THREAD_ROOTS, G1ParallelPhase.WEAK_CLD_ROOTS)) {
            parallel(roots, root);
        }
        parallel(roots, G1ParallelPhase.SATB_FILTERING).excludeFromParent();
        ParallelPhase update = parallel(evacuate, G1ParallelPhase.UPDATE_RS);
        update.workItem("Processed Buffers");
        optional(update, G1ParallelPhase.SCAN_HCC);
        parallel(evacuate, G1ParallelPhase.SCAN_RS);
        parallel(evacuate, G1ParallelPhase.CODE_ROOT_SCANNING);
        optional(evacuate, G1ParallelPhase.AOT_ROOT_SCANNING).excludeFromParent();
        parallel(evacuate, G1ParallelPhase.OBJECT_COPY);
        parallel(evacuate, G1ParallelPhase.TERMINATION).workItem("Termination Attempts");
        parallel(evacuate, G1ParallelPhase.GC_WORKER_OTHER);
        parallel(evacuate, G1ParallelPhase.GC_WORKER_TOTAL).excludeFromParent();
        timestamps(evacuate, G1ParallelPhase.GC_WORKER_END);
    }

    private void declareCleanup(SerialPhase post) {
        serial(post, G1SerialPhase.STRING_DEDUP_FIXUP);
        optional(post, G1ParallelPhase.QUEUE_FIXUP).excludeFromParent();
        optional(post, G1ParallelPhase.TABLE_FIXUP).excludeFromParent();
        always(post, G1SerialPhase.CLEAR_CARD_TABLE);
        SerialPhase failure = post.serial("Evacuation Failure");
        serial(failure, G1SerialPhase.RECALCULATE_USED);
        serial(failure, G1SerialPhase.REMOVE_SELF_FORWARDS);
        serial(failure, G1SerialPhase.RESTORE_REM_SET);
        always(post, G1SerialPhase.REFERENCE_ENQUEUING);
        always(post, G1SerialPhase.MERGE_PER_THREAD_STATE);
        always(post, G1SerialPhase.CODE_ROOTS_PURGE);
        parallel(always(post, G1SerialPhase.REDIRTY_CARDS), G1ParallelPhase.PARALLEL_REDIRTY)
                .workItem("Redirtied Cards");
        serial(post, G1SerialPhase.CLEAR_CLAIMED_MARKS);
        serial(post, G1SerialPhase.DERIVED_POINTER_TABLE_UPDATE).excludeFromParent();
        SerialPhase free = always(post, G1SerialPhase.FREE_COLLECTION_SET);
        always(free, G1SerialPhase.FREE_COLLECTION_SET_SERIAL);
        parallel(free, G1ParallelPhase.YOUNG_FREE_COLLECTION_SET);
        parallel(free, G1ParallelPhase.NON_YOUNG_FREE_COLLECTION_SET);
    }

    private SerialPhase serial(PhaseParent parent, G1SerialPhase timer) {
        SerialPhase phase = parent.serial(timer.title());
        serial.put(timer, phase);
        return phase;
    }

    private SerialPhase always(PhaseParent parent, G1SerialPhase timer) {
        SerialPhase phase = serial(parent, timer);
        alwaysPrinted.add(phase);
        return phase;
    }

    private ParallelPhase parallel(PhaseParent parent, G1ParallelPhase row) {
        ParallelPhase phase = parent.parallel(row.title());
        parallel.put(row, phase);
        return phase;
    }

    private ParallelPhase optional(PhaseParent parent, G1ParallelPhase row) {
        ParallelPhase phase = parallel(parent, row);
        phase.makeOptional();
        return phase;
    }

    private void timestamps(PhaseParent parent, G1ParallelPhase row) {
        parallel.put(row, parent.timestamps(row.title()));
    }
}
