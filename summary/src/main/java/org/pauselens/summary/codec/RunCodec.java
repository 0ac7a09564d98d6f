package org.pauselens.summary.codec;

import java.io.IOException;
import java.time.ZoneOffset;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;

/** The saved form of a {@link Run}. */
public final class RunCodec {
    /** No real offset is a day. */
    private static final int UNKNOWN_OFFSET = 86_400;

    private RunCodec() {}

    public static void write(Encoder out, Run run) throws IOException {
        out.text(run.name());
        out.optional(run.format(), out::text);
        out.optional(run.collector(), out::text);
        out.optional(run.generational(), out::flag);
        out.optional(run.jdkVersion(), out::text);
        out.optional(run.jdkFeature());
        out.optional(run.first(), first -> writeTimestamp(out, first));
        out.optional(run.last(), last -> writeTimestamp(out, last));
        out.flag(run.pausesLogged());
        out.optional(run.minHeapBytes());
        out.optional(run.initialHeapBytes());
        out.optional(run.maxHeapBytes());
        out.optional(run.regionBytes());
        out.optional(run.totalCpus());
        out.optional(run.availableCpus());
        out.optional(run.parallelWorkers());
        out.optional(run.concurrentWorkers());
        out.optional(run.compressedOops(), out::flag);
        out.map(run.flags(), out::text);
        out.optional(run.arguments(), arguments -> out.list(arguments, out::text));
        out.optional(run.memoryBytes());
    }

    public static Run read(Decoder in) throws IOException {
        Run.Builder run = readFacts(in);
        in.optional(() -> in.list(in::text)).ifPresent(run::arguments);
        in.optionalLong().ifPresent(run::memoryBytes);
        return run.build();
    }

    /** Reads what a run begins with in every format. */
    public static Run.Builder readFacts(Decoder in) throws IOException {
        Run.Builder run = Run.builder(in.text());
        in.optional(in::text).ifPresent(run::format);
        in.optional(in::text).ifPresent(run::collector);
        in.optional(in::flag).ifPresent(run::generational);
        in.optional(in::text).ifPresent(run::jdkVersion);
        in.optionalInt().ifPresent(run::jdkFeature);
        in.optional(() -> readTimestamp(in)).ifPresent(run::first);
        in.optional(() -> readTimestamp(in)).ifPresent(run::last);
        run.pausesLogged(in.flag());
        in.optionalLong().ifPresent(run::minHeapBytes);
        in.optionalLong().ifPresent(run::initialHeapBytes);
        in.optionalLong().ifPresent(run::maxHeapBytes);
        in.optionalLong().ifPresent(run::regionBytes);
        in.optionalInt().ifPresent(run::totalCpus);
        in.optionalInt().ifPresent(run::availableCpus);
        in.optionalInt().ifPresent(run::parallelWorkers);
        in.optionalInt().ifPresent(run::concurrentWorkers);
        in.optional(in::flag).ifPresent(run::compressedOops);
        return run.flags(in.map(in::text));
    }

    public static void writeTimestamp(Encoder out, Timestamp moment) throws IOException {
        out.number(moment.nanos());
        out.flag(moment.uptimeNanos().isPresent());
        out.optional(moment.dateTime(), time -> out.numbers(moment.epochNanos().orElseThrow(), offsetCode(moment)));
    }

    /** The offset of a moment that has a date, as {@link #dated} takes it. */
    public static int offsetCode(Timestamp moment) {
        return moment.isOffsetKnown()
                ? moment.dateTime().orElseThrow().getOffset().getTotalSeconds()
                : UNKNOWN_OFFSET;
    }

    public static Timestamp readTimestamp(Decoder in) throws IOException {
        long nanos = in.number();
        boolean isUptime = in.flag();
        if (!in.flag()) {
            return isUptime ? Timestamp.ofUptime(nanos) : Timestamp.ofTicks(nanos);
        }
        return dated(nanos, isUptime, in.number(), in.integer());
    }

    public static Timestamp dated(long nanos, boolean isUptime, long epochNanos, int offsetCode) {
        ZoneOffset offset = offsetCode == UNKNOWN_OFFSET ? ZoneOffset.UTC : ZoneOffset.ofTotalSeconds(offsetCode);
        Timestamp moment =
                isUptime ? Timestamp.of(nanos, epochNanos, offset) : Timestamp.ofTicks(nanos, epochNanos, offset);
        return offsetCode == UNKNOWN_OFFSET ? moment.withUnknownOffset() : moment;
    }
}
