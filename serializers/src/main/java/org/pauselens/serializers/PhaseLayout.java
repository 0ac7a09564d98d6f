package org.pauselens.serializers;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;

/**
 * Writes a pause and its phases as the JDK's level events. A log tells how long each phase took but not when it began,
 * and readers find a phase's parent by the interval around it. So siblings follow one another from their parent's
 * start, and one that rounding has pushed past its parent's end is moved back.
 */
final class PhaseLayout {
    private static final String VM_THREAD = "VM Thread";

    private final List<JfrEvent> levels = new ArrayList<>();
    private final JfrEvent parallel;
    private int id;
    private long pauseStartNanos;
    private long pauseEndNanos;

    PhaseLayout(JfrWriter writer) {
        for (JfrEventType level : JdkTypes.LEVELS) {
            levels.add(writer.newEvent(level));
        }
        parallel = writer.newEvent(JdkTypes.PARALLEL);
    }

    void write(long at, int gcId, Pause pause) {
        id = gcId;
        pauseStartNanos = at;
        pauseEndNanos = at + pause.durationNanos();
        writeLevel(0, at, pause.durationNanos(), CollectorNames.ofPause(pause));
        layOut(pause.phases(), 1, at, pauseEndNanos);
    }

    private void layOut(List<Phase> siblings, int level, long parentStartNanos, long parentEndNanos) {
        long cursorNanos = parentStartNanos;
        for (Phase phase : siblings) {
            if (phase.countsTowardParent()) {
                long durationNanos = Math.max(0, Math.min(phase.durationNanos(), parentEndNanos - parentStartNanos));
                long startNanos = Math.min(cursorNanos, parentEndNanos - durationNanos);
                cursorNanos = startNanos + durationNanos;
                if (level < levels.size()) {
                    writeLevel(level, startNanos, durationNanos, phase.name());
                }
                if (phase.workers().isPresent()) {
                    writeWorkers(startNanos, phase.name(), phase.workers().get().slots());
                }
                layOut(phase.children(), level + 1, startNanos, cursorNanos);
            }
        }
    }

    private void writeLevel(int level, long at, long durationNanos, String name) {
        levels.get(level)
                .begin(at, durationNanos)
                .putThread(VM_THREAD)
                .putInt(id)
                .putString(name)
                .commit();
    }

    private void writeWorkers(long phaseStartNanos, String name, List<OptionalLong> slots) {
        for (int worker = 0; worker < slots.size(); worker++) {
            if (slots.get(worker).isPresent()) {
                long durationNanos = Math.max(0, slots.get(worker).getAsLong());
                long at = Math.max(pauseStartNanos, Math.min(phaseStartNanos, pauseEndNanos - durationNanos));
                JfrEvent event = parallel.begin(at, durationNanos).putThread("GC Thread#" + worker);
                event.putInt(id).putInt(worker).putString(name).commit();
            }
        }
    }
}
