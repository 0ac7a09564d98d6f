package org.pauselens.sources.legacy;

import java.util.Objects;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.legacy.model.LegacyAgeRows;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.run.CurrentRun;
import org.pauselens.sources.legacy.run.LegacyJvmFacts;
import org.pauselens.sources.legacy.run.ShenandoahCycle;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;

/** Reads the pieces that stand in no brackets of their own: stopped times, age tables, the header and warnings. */
final class SentenceReader {
    /** The letters with which {@link #read} finds anything. */
    static final String INITIALS = "TADCJOGU";

    static final Token STOPPED = Token.of("Total time for which application threads were stopped: ");
    static final Token RUNNING = Token.of("Application time: ");

    private static final Token SECONDS = Token.of(" seconds");
    private static final Token STOPPING = Token.of(", Stopping threads took: ");
    private static final Token HOTSPOT = Token.of("Java HotSpot(TM) ");
    private static final Token OPENJDK = Token.of("OpenJDK ");
    private static final Token UPGRADING = Token.of("Cannot finish degeneration, upgrading to Full GC");
    private static final Token TRIGGER = Token.of("Trigger: ");
    private static final Token USING = Token.of("Using ");
    private static final Token OF = Token.of(" of ");
    private static final Token[] NOTICES = {
        Token.of("GC locker: Trying a full collection because scavenge failed"),
        Token.of("GC time would exceed GCTimeLimit"),
        Token.of("GC time is exceeding GCTimeLimit")
    };

    /** A header's first line is about 200 bytes long. */
    private static final int LONGEST_VERSION_LINE = 400;

    private final ByteCursor cursor;
    private final RecordStamps stamps;
    private final RecordStarter records;
    private final CurrentRun run;

    SentenceReader(ByteCursor cursor, RecordStamps stamps, RecordStarter records) {
        this.cursor = cursor;
        this.stamps = stamps;
        this.records = records;
        run = records.run();
    }

    /** Steps over a sentence if one comes next. */
    boolean read(Line line) {
        return switch (cursor.peek()) {
            case 'T' -> cursor.take(STOPPED) ? readStopped(line) : cursor.take(TRIGGER) && readTrigger();
            case 'A' ->
                cursor.take(RUNNING) ? readRunning(line) : cursor.take(ShenandoahCycle.TABLE_START) && beginTable();
            case 'D' -> cursor.take(LegacyAgeRows.HEADING) && readAgeHeading();
            case 'C' -> cursor.take(LegacyJvmFacts.FLAGS) ? readFlags(line) : cursor.take(UPGRADING) && markUpgrade();
            case 'J', 'O' -> (cursor.take(HOTSPOT) || cursor.take(OPENJDK)) && readVersion();
            case 'M' -> run.facts().readMemory(cursor);
            case 'G' -> run.facts().readRotation(cursor) || readNotice();
            case 'U' -> run.announcedPause() != null && cursor.take(USING) && readWorkers();
            default -> false;
        };
    }

    private boolean readStopped(Line line) {
        long stoppedNanos = seconds();
        if (stoppedNanos >= 0) {
            records.stopped(line, stamps, stoppedNanos, cursor.take(STOPPING) ? seconds() : ByteCursor.NONE);
        }
        return true;
    }

    private boolean readRunning(Line line) {
        if (seconds() >= 0) {
            records.running(line, stamps);
        }
        return true;
    }

    private long seconds() {
        long nanos = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
        return cursor.take(SECONDS) ? nanos : ByteCursor.NONE;
    }

    private boolean readAgeHeading() {
        PauseRecord pause = records.tree().pause();
        if (pause != null) {
            pause.ages.readHeading(cursor);
        }
        return true;
    }

    private boolean readVersion() {
        int end = cursor.end();
        cursor.endAt(Math.min(end, cursor.position() + LONGEST_VERSION_LINE));
        if (LegacyJvmFacts.isVersionLine(cursor)) {
            run.facts().readVersion(cursor);
        }
        cursor.endAt(end);
        return true;
    }

    private boolean readFlags(Line line) {
        if (!run.facts().isRotated() && (run.hasBegun() || run.facts().beginsWithTheJvm())) {
            records.endRun();
        }
        run.facts().readFlags(cursor, line.terminated());
        cursor.moveTo(cursor.end());
        return true;
    }

    private boolean readNotice() {
        for (Token notice : NOTICES) {
            if (run.hasBegun() && cursor.take(notice)) {
                Notice.Builder builder = Notice.builder(notice.toString());
                Timestamp time = run.clock().last();
                run.event((time == null ? builder : builder.start(time)).build());
                return true;
            }
        }
        return false;
    }

    private boolean readTrigger() {
        if (Names.Collector.SHENANDOAH.equals(run.facts().collector())) {
            run.releasePause();
        }
        run.shenandoah().readTrigger(cursor);
        return true;
    }

    private boolean beginTable() {
        if (Names.Collector.SHENANDOAH.equals(run.facts().collector())) {
            run.releasePause();
            run.shenandoah().beginTable();
        }
        return true;
    }

    private boolean markUpgrade() {
        PauseRecord pause = records.tree().pause() == null
                ? run.announcedPause()
                : records.tree().pause();
        if (pause != null) {
            pause.mark(Names.Mark.UPGRADED_TO_FULL);
        }
        return true;
    }

    private boolean readWorkers() {
        long workers = cursor.integer();
        if (workers > 0 && workers <= ParserLimits.WORKERS && cursor.take(OF)) {
            PauseRecord pause = Objects.requireNonNull(run.announcedPause());
            pause.workers = Math.max(pause.workers, (int) workers);
        }
        return true;
    }
}
