package org.pauselens.benchmarks.profile;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.consumer.RecordingFile;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.flightrecorder.CouldNotLoadRecordingException;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

/** Reads a recording as a peer does: {@code jdk FILE} is a bare loop, and {@code jmc FILE} is Mission Control's loader. */
public final class PeerReader {
    private PeerReader() {}

    /** Prints the number of events. */
    public static void main(String[] arguments) throws IOException, CouldNotLoadRecordingException {
        Path file = Path.of(arguments[1]);
        long events = 0;
        if (arguments[0].equals("jmc")) {
            for (IItemIterable items : JfrLoaderToolkit.loadEvents(file.toFile())) {
                events += items.getItemCount();
            }
        } else {
            try (RecordingFile recording = new RecordingFile(file)) {
                for (; recording.hasMoreEvents(); events++) {
                    recording.readEvent();
                }
            }
        }
        System.out.println(events + " events");
    }
}
