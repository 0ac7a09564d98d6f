package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeapPrintout;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/**
 * Finds a restart in a log without uptimes, by the summary of the heap that a JVM writes as it exits. Threads that are
 * still at work can cause a pause or two after that, so what follows is held until it is too much to be theirs.
 */
final class ExitFinder {
    private static final int MOST_LATE_PAUSES = 3;
    private static final Token THREAD_DUMP = Token.of("Full thread dump ");
    private static final Token END_OF_PAUSE = Token.of("[Times: ");

    private final CurrentRun run;
    private final HeldLines held = new HeldLines();

    /** Old JVMs write the same heading for {@code -XX:+PrintHeapAtGC}, between braces. All end a thread dump with it. */
    private boolean inBraces;

    private boolean inThreadDump;
    private boolean holding;
    private int heldPauses;
    private boolean restartIsDue;

    ExitFinder(CurrentRun run) {
        this.run = run;
    }

    /** Takes a line outside any pause, from its first word. */
    void inspect(ByteCursor cursor) {
        switch (cursor.peek()) {
            case '{' -> inBraces |= HeapPrintout.opensBraces(cursor);
            case '}' -> inBraces = false;
            case 'F' -> inThreadDump |= cursor.startsWith(THREAD_DUMP);
            case 'H' -> {
                if (HeapPrintout.isHeading(cursor)) {
                    holding = !inBraces
                            && !inThreadDump
                            && run.hasBegun()
                            && !run.clock().hasUptime();
                    heldPauses = 0;
                    inThreadDump = false;
                }
            }
            default -> {}
        }
    }

    boolean isHolding() {
        return holding;
    }

    /** Keeps a line, unless it shows that another JVM wrote those before it. */
    boolean hold(Line line) {
        ByteCursor cursor = new ByteCursor().reset(line);
        cursor.skipSpaces();
        heldPauses += cursor.contains(END_OF_PAUSE) ? 1 : 0;
        restartIsDue = HeapPrintout.isHeading(cursor) || heldPauses > MOST_LATE_PAUSES || !held.hasRoomFor(line);
        if (!restartIsDue) {
            held.add(line);
        }
        return !restartIsDue;
    }

    /** Stops holding lines, and gives up the oldest. */
    @Nullable
    Line release() {
        holding = false;
        return held.poll();
    }

    /** Whether the next pause or safepoint is another JVM's. */
    boolean restartIsDue() {
        return restartIsDue;
    }

    void sawRestart() {
        restartIsDue = false;
    }
}
