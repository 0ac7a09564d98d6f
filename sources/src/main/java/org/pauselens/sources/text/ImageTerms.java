package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** What the forms of a native image's log have in common. */
public final class ImageTerms {
    private static final Token CAUSE_END = Token.of(") ");

    private ImageTerms() {}

    public static void describe(Run.Builder run) {
        run.format(Names.Format.NATIVE_IMAGE).vm(Names.Vm.NATIVE_IMAGE).collector(Names.Collector.SERIAL);
    }

    /** Steps over a cause, its closing bracket and a space. Returns null if they are not there. */
    public static @Nullable String takeCause(ByteCursor cursor) {
        int start = cursor.position();
        int end = cursor.indexOf(CAUSE_END);
        if (end < 0 || end - start > ParserLimits.NAME_BYTES) {
            return null;
        }
        cursor.skipPast(CAUSE_END);
        return cause(cursor.text(start, end));
    }

    /** A cause in HotSpot's words, where that has the same. */
    public static String cause(String printed) {
        if (printed.startsWith("CollectOnAllocation") || printed.equals("Collect on allocation")) {
            return "Allocation Failure";
        }
        return printed.equals("java.lang.System.gc()") || printed.equals("JavaLangSystemGC")
                ? Causes.SYSTEM_GC
                : printed;
    }
}
