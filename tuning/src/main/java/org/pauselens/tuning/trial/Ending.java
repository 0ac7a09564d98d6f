package org.pauselens.tuning.trial;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How one start of the program ended. With a load, the times are those of the load that succeeded.
 *
 * @param failure why the trial is lost, if it is
 * @param output the file with the last words of whatever failed
 */
public record Ending(
        long timeNanos,
        long cpuNanos,
        OptionalLong collectorCpuNanos,
        long startUpNanos,
        Optional<String> failure,
        Path output) {
    static Ending lost(String why, Path output) {
        return new Ending(0, 0, OptionalLong.empty(), 0, Optional.of(why), output);
    }
}
