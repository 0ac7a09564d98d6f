package org.pauselens.serializers;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.InputException;

/** Writes one run. The file begins at the first timestamp, which fixes its clock. */
final class RunRecording implements RunListener {
    static final List<JfrEventType> EVENT_TYPES = allTypes();

    /** How many events may come before the first timestamp, as in a log whose first lines were cut. */
    private static final int MAX_WAITING = 100;

    /** JDK 6 stamps no safepoint, and can log thousands before its first pause. */
    private static final int MAX_WAITING_SAFEPOINTS = 100_000;

    /** Times are written from the wall clock at the start plus the run's steady clock, so they never jump. */
    private record OpenRecording(JfrWriter writer, JdkEvents jdk, LosslessEvents own, long epochMinusClockNanos) {}

    private final Path path;
    private final OutputStream stream;
    private final int chunkBytes;
    private final JfrTypeManager types;
    private final List<Event> waitingEvents = new ArrayList<>();
    private final List<String> waitingWarnings = new ArrayList<>();
    private final List<String> waitingReasons = new ArrayList<>();
    private final GcIdAssigner ids = new GcIdAssigner();
    private Run run;
    private @Nullable OpenRecording output;
    private long nowEpochNanos;

    RunRecording(Run run, Path path, OutputStream stream, int chunkBytes, JfrTypeManager types) {
        this.run = run;
        this.path = path;
        this.stream = stream;
        this.chunkBytes = chunkBytes;
        this.types = types;
    }

    @Override
    public void onEvent(Event event) {
        if (event instanceof ProfileEvent) {
            return;
        }
        if (output == null && event.start().isEmpty()) {
            if (waitingEvents.size() >= (event instanceof Safepoint ? MAX_WAITING_SAFEPOINTS : MAX_WAITING)) {
                throw noTimestamps();
            }
            waitingEvents.add(event);
            return;
        }
        try {
            OpenRecording out = open(event.start());
            // A chunk ends only between events, so that no pause is split across two chunks.
            if (out.writer.chunkWeightBytes() >= chunkBytes) {
                out.writer.rotate();
            }
            write(event, out);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    @Override
    public void onWarning(String message) {
        if (output != null) {
            output.own.warning(nowEpochNanos, message);
        } else if (waitingWarnings.size() < MAX_WAITING) {
            waitingWarnings.add(message);
        }
    }

    @Override
    public void onIncomplete(String reason) {
        if (output != null) {
            output.own.incomplete(nowEpochNanos, reason);
        } else if (waitingReasons.size() < MAX_WAITING) {
            waitingReasons.add(reason);
        }
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
        if (output != null) {
            output.jdk.describe(run);
            output.own.run(nowEpochNanos, run, false);
        }
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        if (output == null && (run.first().isEmpty() || !waitingEvents.isEmpty())) {
            throw noTimestamps();
        }
        try {
            OpenRecording out = open(run.first());
            advance(run.last(), out);
            out.jdk.describe(run);
            out.jdk.finish(nowEpochNanos);
            out.own.run(nowEpochNanos, run, true);
            out.writer.close();
            stream.close();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private OpenRecording open(Optional<Timestamp> moment) {
        if (output != null) {
            return output;
        }
        Timestamp known = moment.orElseThrow();
        long firstNanos = Math.min(known.nanos(), run.first().orElse(known).nanos());
        // Without a wall clock, uptime 0 is the start of 1970, so that tools show the uptime as the time of day.
        long shiftNanos = known.epochNanos().isPresent()
                ? known.epochNanos().getAsLong() - known.nanos()
                : -(known.uptimeNanos().isPresent() ? Math.min(0, firstNanos) : firstNanos);
        ZoneOffset offset = known.dateTime().map(OffsetDateTime::getOffset).orElse(ZoneOffset.UTC);
        nowEpochNanos = firstNanos + shiftNanos;
        JfrWriter writer = JfrWriter.builder(stream, types)
                .eventTypes(EVENT_TYPES.toArray(new JfrEventType[0]))
                .start(Instant.EPOCH.plusNanos(nowEpochNanos).atOffset(offset))
                .chunkBytes(JfrWriter.MAX_CHUNK_BYTES)
                .open();
        OpenRecording out =
                new OpenRecording(writer, new JdkEvents(writer, run), new LosslessEvents(writer), shiftNanos);
        output = out;
        out.own.run(nowEpochNanos, run, false);
        waitingWarnings.forEach(this::onWarning);
        waitingReasons.forEach(this::onIncomplete);
        waitingEvents.forEach(event -> write(event, out));
        return out;
    }

    private void write(Event event, OpenRecording out) {
        advance(event.start(), out);
        long at = nowEpochNanos;
        if (event instanceof Pause pause) {
            int id = ids.of(pause);
            out.jdk.pause(at, id, pause);
            out.own.pause(at, id, pause);
            nowEpochNanos += pause.durationNanos();
        } else if (event instanceof ConcurrentPhase phase) {
            out.jdk.concurrentPhase(at, ids.of(phase), phase);
            out.own.concurrentPhase(at, phase);
        } else if (event instanceof AllocationStall stall) {
            out.jdk.stall(at, stall);
            out.own.stall(at, stall);
        } else if (event instanceof ThreadDelay delay) {
            out.own.delay(at, delay);
        } else if (event instanceof AllocationCount count) {
            out.own.allocationCount(at, count);
        } else if (event instanceof Safepoint safepoint) {
            out.jdk.safepoint(at, safepoint);
            out.own.safepoint(at, safepoint);
        } else if (event instanceof HeapSample sample) {
            out.own.heapSample(at, sample);
        } else if (event instanceof Notice notice) {
            out.own.notice(at, notice);
        } else if (event instanceof Gap gap) {
            out.own.gap(at, gap);
        }
    }

    /** An event without a time of its own is placed after the one before it. */
    private void advance(Optional<Timestamp> moment, OpenRecording out) {
        if (moment.isPresent()) {
            nowEpochNanos = moment.get().nanos() + out.epochMinusClockNanos;
        }
    }

    private UncheckedIOException noTimestamps() {
        String format = run.format().orElse("");
        String remedy = switch (format) {
            case Names.Format.NATIVE_IMAGE -> "run the image with -XX:+PrintGCTimeStamps";
            case Names.Format.LEGACY -> "run the JVM with -XX:+PrintGCTimeStamps or -XX:+PrintGCDateStamps";
            case "" -> "give its events a start";
            default ->
                run.isHotSpot()
                        ? "add the decorator uptime or time, as in -Xlog:gc*:file=gc.log:uptime,level,tags"
                        : "have its VM log the time";
        };
        return new UncheckedIOException(
                new InputException(run.name() + ": has no timestamps, which a flight recording needs; " + remedy));
    }

    private UncheckedIOException cannotWrite(IOException cause) {
        return new UncheckedIOException(new IOException(path + ": cannot be written: " + cause.getMessage(), cause));
    }

    private static List<JfrEventType> allTypes() {
        List<JfrEventType> all = new ArrayList<>(JdkTypes.ALL);
        all.addAll(LosslessTypes.ALL);
        return List.copyOf(all);
    }
}
