package org.pauselens.live.attach;

import java.io.IOException;
import java.nio.file.Path;

/** A running HotSpot JVM that takes diagnostic commands. */
interface TargetJvm {
    /** Runs a command as {@code jcmd} would, and returns what it printed. */
    String run(String command, String... arguments) throws IOException;

    boolean isAlive();

    /** Its process id as it sees it. In a container, that differs from the id that we see. */
    long ownPid();

    /** A folder for temporary files, as the JVM names it. */
    Path temporaryFolder();

    /** Translates a path of the JVM's, which may be in a container, to one that this process can open. */
    Path reach(Path path);

    default boolean sharesTemporaryFolder() {
        return reach(temporaryFolder()).equals(temporaryFolder());
    }
}
