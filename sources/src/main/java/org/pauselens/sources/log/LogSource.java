package org.pauselens.sources.log;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.rotation.Arrangement;
import org.pauselens.sources.log.rotation.FileFamily;
import org.pauselens.sources.scratch.ScratchSpace;

/** The source {@code log}: HotSpot's GC logs of every age, alone, in rotated sets or inside other output. */
public final class LogSource implements Source {
    private static final int LISTED_STRAYS = 10;
    private static final Refusal SCRAMBLED = new Refusal(
            "its lines cannot be put in order: they go back and forth in time, and do not show which JVM wrote which;"
                    + " export them sorted by time with the name of each JVM, or log both time and uptime",
            true);

    /** Made by the service loader. */
    public LogSource() {}

    @Override
    public String name() {
        return "log";
    }

    @Override
    public String description() {
        return "GC logs of HotSpot and of native images: plain, rotated, or as a container, journal or log store gives them";
    }

    /** Any bytes may lead up to a log, even NULs; and only reading tells what to say of a file that holds none. */
    @Override
    public Recognition recognise(byte[] head) {
        return Recognition.POSSIBLE;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        ScratchSpace scratch = new ScratchSpace();
        context.closeAtEnd(scratch);
        Map<Input, PreparedInput> prepared = new ConcurrentHashMap<>();
        context.readEach(inputs.stream()
                .<SourceContext.Part>map(
                        input -> own -> prepared.put(input, PreparedInput.of(input, scratch, own::isCancelled)))
                .toList());
        if (!prepared.keySet().containsAll(inputs)) {
            return; // The reading was cancelled.
        }
        Arrangement arrangement = Arrangement.of(
                inputs.stream()
                        .flatMap(input -> requireNonNull(prepared.get(input)).parts().stream())
                        .toList(),
                context);
        Function<Input, InputLines> linesOf =
                input -> requireNonNull(prepared.get(input)).lines();
        for (Input input : arrangement.scrambled()) {
            SCRAMBLED.report(input, context);
        }
        refuseUnrecognised(arrangement, linesOf, context);
        prepared.values().forEach(input -> input.lines().beginLastPass());
        List<SourceContext.Part> logs = arrangement.logs().stream()
                .<SourceContext.Part>map(log ->
                        new LogReading(log, linesOf.apply(log.get(0).part().input())))
                .toList();
        if (logs.size() == 1) {
            logs.get(0).read(context);
        } else {
            context.readEach(logs);
        }
    }

    private static void refuseUnrecognised(
            Arrangement arrangement, Function<Input, InputLines> linesOf, SourceContext context) throws IOException {
        Set<String> stemsOfLogs = arrangement.logs().stream()
                .flatMap(List::stream)
                .map(range -> FileFamily.of(range.part().input().name()).stem())
                .collect(Collectors.toSet());
        int strays = 0;
        for (Input input : arrangement.unrecognised()) {
            Refusal refusal = linesOf.apply(input).refusal();
            boolean isOfASet = stemsOfLogs.contains(FileFamily.of(input.name()).stem());
            if (linesOf.apply(input).handBackHiddenLog(input, context)) {
                continue;
            }
            if (refusal.holdsPauses()) {
                if (isOfASet) {
                    refusal.warn(input, context);
                } else {
                    refusal.report(input, context);
                }
            } else if (isOfASet || refusal.equals(Refusal.BLANK)) {
                context.warn(input.name() + ": skipped: it holds no GC data"); // As one of a set well may.
            } else if (!input.isDiscovered() || ++strays <= LISTED_STRAYS) {
                refusal.report(input, context);
            } else if (strays == LISTED_STRAYS + 1) {
                context.warn(input.name() + ": skipped, as are any further files without GC data");
            }
        }
    }
}
