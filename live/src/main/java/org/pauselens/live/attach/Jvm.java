package org.pauselens.live.attach;

import java.io.IOException;
import java.nio.file.Path;

/** A running HotSpot JVM that takes diagnostic commands. */
interface Jvm {
    /** Runs a command as {@code jcmd} would, and returns what it printed. */
    String run(String command, String... arguments) throws IOException;

    boolean isAlive();

    /** The id that it knows itself by, which in a container is not the one that we see. */
    long ownPid();

    /** A folder for temporary files, as the JVM names it. */
    Path temporaryFolder();

    /** Where we find what the JVM knows by a path. */
    Path reach(Path path);

    default boolean sharesTemporaryFolder() {
        return reach(temporaryFolder()).equals(temporaryFolder());
    }
}
