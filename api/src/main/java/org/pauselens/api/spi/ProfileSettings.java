package org.pauselens.api.spi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/**
 * The settings of a flight recording that says which code uses the memory. It has only the events for that, and so none
 * with the JVM's arguments, properties, environment or processes.
 *
 * @since 1.1
 */
public final class ProfileSettings {
    private static final int FIRST_WITH_ALLOCATION_SAMPLES = 16;

    /** A JVM ignores the events that it does not have. */
    private static final String EVENTS = """
            OldObjectSample stackTrace=true cutoff=0ns
            SystemGC stackTrace=true threshold=0ms
            ExecuteVMOperation threshold=0ms
            ThreadStart stackTrace=true
            ThreadEnd
            MetaspaceAllocationFailure stackTrace=true
            GCConfiguration period=beginChunk
            GCHeapSummary
            MetaspaceSummary
            ResidentSetSize period=1s
            NativeMemoryUsage period=1s
            DirectBufferStatistics period=1s
            JavaThreadStatistics period=1s
            ClassLoadingStatistics period=1s
            ClassLoaderStatistics period=everyChunk
            CodeCacheStatistics period=everyChunk
            PhysicalMemory period=everyChunk
            ContainerConfiguration period=beginChunk
            ContainerMemoryUsage period=1s
            ContainerCPUThrottling period=1s
            """;

    private static final String SAMPLES = "ObjectAllocationSample stackTrace=true throttle=1000/s";
    private static final String BUFFERS = """
            ObjectAllocationInNewTLAB stackTrace=true
            ObjectAllocationOutsideTLAB stackTrace=true""";

    private ProfileSettings() {}

    /**
     * Writes them as a {@code .jfc} file, for a JDK's feature release.
     *
     * @throws IOException if the file cannot be written
     */
    public static void write(Path file, int jdkFeature) throws IOException {
        String events = EVENTS + (jdkFeature >= FIRST_WITH_ALLOCATION_SAMPLES ? SAMPLES : BUFFERS);
        Files.writeString(
                file,
                events.lines()
                        .map(ProfileSettings::element)
                        .collect(
                                Collectors.joining("\n", "<configuration version=\"2.0\">\n", "\n</configuration>\n")));
    }

    /** {@return the recording that a JVM was told to write to a file} Opening it says why if the JVM has not. */
    public static Input recordingIn(Path file) {
        return Input.of("profile", () -> {
            if (!Files.exists(file) || Files.size(file) == 0) {
                throw new InputException(
                        "the JVM ended without writing it, as it does when it is killed, halts or exits on an OutOfMemoryError");
            }
            return Files.newInputStream(file);
        });
    }

    private static String element(String line) {
        return (line + " enabled=true")
                        .replaceAll(" (\\w+)=(\\S+)", "<setting name=\"$1\">$2</setting>")
                        .replaceFirst("^\\w+", "<event name=\"jdk.$0\">")
                + "</event>";
    }
}
