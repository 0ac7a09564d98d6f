package org.pauselens.sources.legacy.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Turns the records of concurrent threads into phases and cycles, named as in unified logs. */
public final class ConcurrentWork {
    static final String CYCLE = "Concurrent Cycle";

    private static final Token COMMA = Token.of(", ");

    private final CurrentRun run;
    private boolean inCycle;

    /** Whether G1 has begun the cycle with its root regions, so that marking does not begin another. */
    private boolean rootsScanned;

    private @Nullable Timestamp cycleStart;
    private long cycleId = ByteCursor.NONE;

    /** When G1's cleanup pause ended. The cycle ends there unless a concurrent cleanup follows. */
    private @Nullable Timestamp cleanedUpAt;

    private boolean cleanedUp;
    private boolean shenandoahAnnounced;
    private @Nullable Timestamp shenandoahTime;

    ConcurrentWork(CurrentRun run) {
        this.run = run;
    }

    /**
     * Reads a record of CMS or G1.
     *
     * @param step its words after {@code concurrent-}, such as {@code mark-start}
     * @param rest what follows them, up to the closing bracket
     */
    public void read(String step, ByteCursor rest, @Nullable Timestamp time, long id) {
        if (step.endsWith("-start")) {
            boolean scansRoots = step.equals("root-region-scan-start");
            if (scansRoots || (step.equals("mark-start") && !rootsScanned)) {
                beforePause();
                inCycle = true;
                cycleStart = time;
                cycleId = id;
            }
            rootsScanned = scansRoots;
            return;
        }
        long durationNanos = wallTime(rest);
        if (durationNanos >= 0) {
            ConcurrentPhase.Builder phase =
                    ConcurrentPhase.builder(knownName(step)).durationNanos(durationNanos);
            if (time != null) {
                phase.start(LegacyClock.startOf(time, durationNanos));
            }
            run.event((id >= 0 ? phase.id(id) : phase).build());
        }
        if (step.equals("reset") || step.equals("cleanup-end") || step.equals("mark-abort")) {
            endCycle(time);
        }
    }

    /** CMS writes {@code : cpu/wall secs}; G1 writes the time last, after a comma. */
    private static long wallTime(ByteCursor rest) {
        boolean found = rest.peek() == ':' && rest.skipPast('/');
        while (rest.skipPast(COMMA)) {
            found = true;
        }
        return found ? rest.decimal(ByteCursor.NANOS_PER_SECOND) : ByteCursor.NONE;
    }

    private static String knownName(String step) {
        return switch (step) {
            case "root-region-scan-end" -> "Concurrent Scan Root Regions";
            case "mark", "mark-end" -> "Concurrent Mark";
            default -> name(step);
        };
    }

    private static String name(String step) {
        StringBuilder name = new StringBuilder("Concurrent");
        for (String word : step.split("-", 0)) {
            if (!word.isEmpty() && !word.equals("end")) {
                name.append(' ').append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
            }
        }
        return name.toString();
    }

    /** Reports a cycle that ended with its cleanup pause, now that no concurrent cleanup can follow. */
    void beforePause() {
        if (cleanedUp) {
            endCycle(cleanedUpAt);
        }
    }

    void afterPause(Pause pause) {
        if (inCycle && (pause.isFull() || pause.kind().equals(Names.Kind.CLEANUP))) {
            // A full collection takes the cycle's work over.
            cleanedUp = true;
            cleanedUpAt = pause.start()
                    .map(start -> pause.isFull() ? start : start.plusNanos(pause.durationNanos()))
                    .orElse(null);
        }
    }

    private void endCycle(@Nullable Timestamp end) {
        boolean began = inCycle;
        inCycle = false;
        cleanedUp = false;
        if (began) {
            ConcurrentPhase.Builder cycle = ConcurrentPhase.builder(CYCLE).isCycle(true);
            if (cycleStart != null && end != null) {
                cycle.start(cycleStart).durationNanos(Math.max(0, end.nanos() - cycleStart.nanos()));
            }
            run.event((cycleId >= 0 ? cycle.id(cycleId) : cycle).build());
        }
    }

    public void shenandoahOpened(@Nullable Timestamp time) {
        if (!shenandoahAnnounced) {
            shenandoahTime = time;
        }
    }

    /** After an announcement the next stamp is the phase's end, so the announcement's is kept as its start. */
    public void shenandoahAnnounced() {
        run.facts().sawCollector(Names.Collector.SHENANDOAH);
        shenandoahAnnounced = true;
    }

    public void shenandoahEnded(Bracket bracket, Line line) {
        shenandoahAnnounced = false;
        if (bracket.durationNanos < 0) {
            return;
        }
        run.facts().sawCollector(Names.Collector.SHENANDOAH);
        ConcurrentPhase.Builder phase = ConcurrentPhase.builder(bracket.name).durationNanos(bracket.durationNanos);
        Timestamp receivedAt = run.wrapperTime(line);
        if (shenandoahTime != null) {
            phase.start(shenandoahTime);
            run.clock().cover(shenandoahTime.plusNanos(bracket.durationNanos));
        } else if (receivedAt != null) {
            phase.start(LegacyClock.startOf(receivedAt, bracket.durationNanos));
        }
        run.releasePause();
        run.event((bracket.sizes == null ? phase : phase.heap(bracket.sizes.occupancy())).build());
    }
}
