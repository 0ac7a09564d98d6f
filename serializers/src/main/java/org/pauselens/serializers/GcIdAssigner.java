package org.pauselens.serializers;

import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;

/** The {@code gcId} by which tools join events: the JVM's own where the input has it, else the next one free. */
final class GcIdAssigner {
    private static final int NONE = -1;

    private int highest = NONE;
    private int openCycle = NONE;

    int of(Pause pause) {
        if (pause.id().isPresent()) {
            return stated(pause.id().getAsLong());
        }
        if (CollectorNames.isWholeCollection(pause)) {
            return ++highest;
        }
        if (pause.kind().equals(Names.Kind.INITIAL_MARK)) {
            openCycle = NONE;
        }
        return cycle();
    }

    int of(ConcurrentPhase phase) {
        int id = phase.id().isPresent() ? stated(phase.id().getAsLong()) : cycle();
        if (phase.isCycle()) {
            openCycle = NONE;
        }
        return id;
    }

    private int cycle() {
        if (openCycle == NONE) {
            openCycle = ++highest;
        }
        return openCycle;
    }

    private int stated(long id) {
        highest = Math.max(highest, (int) id);
        return (int) id;
    }
}
