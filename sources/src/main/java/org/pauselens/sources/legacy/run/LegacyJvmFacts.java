package org.pauselens.sources.legacy.run;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.Token;

/** What a log says about its JVM: JDK 8's header, the flags in it, and the names of the heap's parts. */
public final class LegacyJvmFacts {
    public static final Token FLAGS = Token.of("CommandLine flags:");

    private static final Token JRE = Token.of(" JRE (");
    private static final Token BUILT = Token.of("), built on ");
    private static final Token VM = Token.of(" VM (");
    private static final Token ROTATED = Token.of("GC log file created ");
    private static final Token MEMORY = Token.of("Memory: ");
    private static final Token PHYSICAL = Token.of("k page, physical ");
    private static final Token TOTAL = Token.of(" total ");
    private static final Token USED = Token.of("K, used ");
    private static final Token REGION_SIZE = Token.of("region size ");

    /** The lines of a heap summary that only one collector has. A young generation does not name the old one. */
    private static final Token[] HEAP_PARTS = {
        Token.of("garbage-first heap"),
        Token.of("PSYoungGen"),
        Token.of("concurrent mark-sweep generation"),
        Token.of("tenured generation")
    };

    private static final String[] HEAP_COLLECTORS = {
        Names.Collector.G1, Names.Collector.PARALLEL, Names.Collector.CMS, Names.Collector.SERIAL
    };

    private final RunOutput output;
    private @Nullable String collector;
    private long regionBytes;
    private long memoryBytes;

    /** The header read since the last record. It may turn out to be the next run's. */
    private @Nullable String version;

    private @Nullable Map<String, String> flags;
    private boolean rotated;
    private boolean hasVersion;
    private boolean beginsWithTheJvm;

    LegacyJvmFacts(RunOutput output) {
        this.output = output;
    }

    /** Whether the rest of the line is the first of a header. */
    public static boolean isVersionLine(ByteCursor cursor) {
        return cursor.contains(VM) && cursor.contains(JRE) && cursor.contains(BUILT);
    }

    /** The collector whose heap summary has the line that comes next, if any has. */
    public static @Nullable String collectorOfHeapLine(ByteCursor cursor) {
        for (int i = 0; i < HEAP_PARTS.length; i++) {
            if (cursor.startsWith(HEAP_PARTS[i]) && cursor.contains(TOTAL) && cursor.contains(USED)) {
                return HEAP_COLLECTORS[i];
            }
        }
        return null;
    }

    /** Steps over the line if it is one of a heap summary that tells something. */
    public boolean readHeapLine(ByteCursor cursor) {
        String named = collectorOfHeapLine(cursor);
        sawCollector(named);
        if (Names.Collector.G1.equals(collector) && cursor.take(REGION_SIZE)) {
            long bytes = cursor.size();
            if (bytes > 0 && bytes != regionBytes && cursor.take(',')) {
                regionBytes = bytes;
                output.describe().regionBytes(bytes);
            }
            return true;
        }
        return named != null;
    }

    public void readVersion(ByteCursor cursor) {
        int end = cursor.end();
        cursor.endAt(cursor.indexOf(BUILT));
        int start = cursor.lastIndexOf('(') + 1; // A vendor's own version may stand before the JDK's.
        if (start > 0 && cursor.end() - start <= ParserLimits.NAME_BYTES) {
            version = cursor.text(start, cursor.end());
        }
        cursor.endAt(end);
    }

    /** Steps over the words with which a rotated file begins, if they come next. */
    public boolean readRotation(ByteCursor cursor) {
        boolean found = cursor.take(ROTATED);
        rotated |= found;
        return found;
    }

    /** Whether the header being read is only repeated, for a new file of the same JVM. */
    public boolean isRotated() {
        return rotated;
    }

    /** Steps over the header's line on the machine's memory, if it comes next. */
    public boolean readMemory(ByteCursor cursor) {
        boolean found = cursor.startsWith(MEMORY) && cursor.skipPast(PHYSICAL);
        long kilobytes = found ? cursor.integer() : 0;
        memoryBytes = kilobytes > 0 && kilobytes < 1L << 40 ? kilobytes << 10 : memoryBytes;
        return found;
    }

    /** Reads what follows {@link #FLAGS}, the header's last line. */
    public void readFlags(ByteCursor cursor, boolean whole) {
        flags = FlagLine.read(cursor, whole);
        if (!rotated || !hasVersion) {
            describeHeader();
        }
    }

    private void describeHeader() {
        if (version != null) {
            hasVersion = true;
            Run.Builder run = output.describe().jdkVersion(version);
            ByteCursor digits =
                    new ByteCursor().reset(Line.of(version.startsWith("1.") ? version.substring(2) : version));
            long feature = digits.integer();
            if (feature > 0 && feature < Integer.MAX_VALUE) {
                run.jdkFeature((int) feature);
            }
        }
        if (flags != null) {
            beginsWithTheJvm = !rotated;
            sawCollector(FlagLine.collector(flags));
            FlagLine.describe(flags, output.describe());
            output.describe().arguments(ChosenFlags.asArguments(flags, memoryBytes));
            if (memoryBytes > 0) {
                output.describe().memoryBytes(memoryBytes);
            }
        }
    }

    /** Notes a record, which shows that the header before it is this run's. */
    void sawRecord() {
        if (version != null || flags != null || rotated) {
            if (!hasVersion) {
                describeHeader();
            }
            version = null;
            flags = null;
            rotated = false;
        }
    }

    public void sawCollector(@Nullable String name) {
        if (name != null && !name.equals(collector)) {
            collector = name;
            output.describe().collector(name);
        }
    }

    public @Nullable String collector() {
        return collector;
    }

    public boolean hasHeader() {
        return hasVersion;
    }

    /** Whether the log was opened when the JVM started, so that it covers the time before its first record. */
    public boolean beginsWithTheJvm() {
        return beginsWithTheJvm && !rotated;
    }

    /** Forgets the last run, but for a header that no record has followed. */
    void startRun() {
        collector = null;
        regionBytes = 0;
        hasVersion = false;
        beginsWithTheJvm = false;
    }
}
