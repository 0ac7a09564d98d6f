package org.pauselens.sources.log;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.jvms.JvmRouter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.log.order.RepeatFilter;
import org.pauselens.sources.log.rotation.PartRange;

/** Reads one log: an input, or the parts that continue each other, as a single stream of lines. */
final class LogReading implements SourceContext.Part {
    private final List<PartRange> ranges;
    private final InputLines firstInput;

    LogReading(List<PartRange> ranges, InputLines firstInput) {
        this.ranges = ranges;
        this.firstInput = firstInput;
    }

    @Override
    public void read(SourceContext context) throws IOException {
        LogPart first = ranges.get(0).part();
        JvmRouter jvms = new JvmRouter(context, name());
        LineSink joined = new RepeatFilter(jvms);
        for (PartRange range : ranges) {
            String gap = range.gap();
            if (gap != null && !context.isCancelled()) {
                joined.gap(gap);
            }
            range.feed(joined);
        }
        joined.end();
        if (jvms.runs() == 0
                && first.isWholeInput()
                && !context.isCancelled()
                && !firstInput.handBackHiddenLog(first.input(), context)) {
            firstInput.refusal().report(first.input(), context);
        }
    }

    private String name() {
        LogPart first = ranges.get(0).part();
        long more =
                ranges.stream().map(range -> range.part().input()).distinct().count() - 1;
        return first.input().name()
                + (more == 0 ? "" : " and " + more + " more")
                + (first.writer().isEmpty() ? "" : " (" + first.writer() + ")");
    }
}
