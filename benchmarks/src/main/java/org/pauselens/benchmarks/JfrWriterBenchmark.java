package org.pauselens.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import jdk.jfr.consumer.RecordingFile;
import org.openjdk.jmc.flightrecorder.writer.api.Recording;
import org.openjdk.jmc.flightrecorder.writer.api.Recordings;
import org.openjdk.jmc.flightrecorder.writer.api.Type;
import org.openjdk.jmc.flightrecorder.writer.api.TypeStructureBuilder;
import org.openjdk.jmc.flightrecorder.writer.api.Types;
import org.pauselens.serializers.JfrEvent;
import org.pauselens.serializers.JfrEventType;
import org.pauselens.serializers.JfrTypeManager;
import org.pauselens.serializers.JfrWriter;

/**
 * Our JFR writer beside JDK Mission Control's {@code flightrecorder.writer}. Both write the same events to a file, on one
 * thread, in turn: for each collection a pause, ten phases and the collection itself. Each is credited with its best round.
 */
public final class JfrWriterBenchmark {
    private static final double TARGET_RATIO = 20;
    private static final int ROUNDS = 10;
    private static final int COLLECTIONS = 20_000;
    private static final long INTERVAL_NANOS = 50_000_000;
    private static final String CAUSE = "G1 Evacuation Pause";
    private static final List<String> PHASES = List.of(
            "GC Pause",
            "Pre Evacuate Collection Set",
            "Merge Heap Roots",
            "Evacuate Collection Set",
            "Ext Root Scanning",
            "Scan Heap Roots",
            "Object Copy",
            "Termination",
            "Post Evacuate Collection Set",
            "Weak Processing",
            "Other");
    private static final int EVENTS = COLLECTIONS * (PHASES.size() + 1);

    private interface Contender {
        void write(Path file) throws IOException;
    }

    private JfrWriterBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("writer", ".jfr");
        try {
            double ours = 0;
            double theirs = 0;
            for (int round = 0; round < ROUNDS; round++) {
                theirs = Math.max(theirs, eventsPerSecond(JfrWriterBenchmark::writeWithMissionControl, file));
                ours = Math.max(ours, eventsPerSecond(JfrWriterBenchmark::writeWithOurs, file));
            }
            long readBack = RecordingFile.readAllEvents(file).size();
            System.out.printf(Locale.ROOT, "%,d events a round; the JDK reads %,d from our file%n", EVENTS, readBack);
            System.out.printf(Locale.ROOT, "pauselens              %,12.0f events/s%n", ours);
            System.out.printf(Locale.ROOT, "flightrecorder.writer  %,12.0f events/s%n", theirs);
            System.out.printf(Locale.ROOT, "ratio %.1f (target: at least %.0f)%n", ours / theirs, TARGET_RATIO);
            if (readBack != EVENTS) {
                throw new IllegalStateException("our file lacks events");
            }
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private static double eventsPerSecond(Contender contender, Path file) throws IOException {
        Files.deleteIfExists(file);
        System.gc();
        long start = System.nanoTime();
        contender.write(file);
        return EVENTS * 1e9 / (System.nanoTime() - start);
    }

    private static void writeWithOurs(Path file) throws IOException {
        JfrEventType phaseType = JfrEventType.timed("bench.Phase", "Phase")
                .addInt("gcId", "GC Identifier")
                .addString("name", "Name")
                .build();
        JfrEventType collectionType = JfrEventType.timed("bench.Collection", "Collection")
                .addInt("gcId", "GC Identifier")
                .addPooled("cause", "Cause", "jdk.types.GCCause")
                .addNanos("sumOfPauses", "Sum of Pauses")
                .build();
        try (OutputStream out = Files.newOutputStream(file);
                JfrWriter writer = JfrWriter.builder(out, new JfrTypeManager().registerProviders())
                        .eventTypes(phaseType, collectionType)
                        .start(Instant.EPOCH.atOffset(ZoneOffset.UTC))
                        .open()) {
            JfrEvent phase = writer.newEvent(phaseType);
            JfrEvent collection = writer.newEvent(collectionType);
            for (int id = 0; id < COLLECTIONS; id++) {
                long at = id * INTERVAL_NANOS;
                for (String name : PHASES) {
                    phase.begin(at, nanos(id)).putInt(id).putString(name).commit();
                }
                collection
                        .begin(at, nanos(id))
                        .putInt(id)
                        .putConstant(CAUSE)
                        .putLong(nanos(id))
                        .commit();
            }
        }
    }

    private static void writeWithMissionControl(Path file) throws IOException {
        try (Recording recording = Recordings.newRecording(file)) {
            Type phase = recording.registerEventType(
                    "bench.Phase", type -> timed(type).addField("name", Types.Builtin.STRING));
            Type collection = recording.registerEventType(
                    "bench.Collection",
                    type -> timed(type)
                            .addField("cause", Types.Builtin.STRING)
                            .addField("sumOfPauses", Types.Builtin.LONG));
            for (int next = 0; next < COLLECTIONS; next++) {
                int id = next;
                long at = id * INTERVAL_NANOS;
                for (String name : PHASES) {
                    recording.writeEvent(phase.asValue(event -> event.putField("startTime", at)
                            .putField("duration", nanos(id))
                            .putField("gcId", id)
                            .putField("name", name)));
                }
                recording.writeEvent(collection.asValue(event -> event.putField("startTime", at)
                        .putField("duration", nanos(id))
                        .putField("gcId", id)
                        .putField("cause", CAUSE)
                        .putField("sumOfPauses", nanos(id))));
            }
        }
    }

    private static TypeStructureBuilder timed(TypeStructureBuilder type) {
        return type.addField("duration", Types.Builtin.LONG).addField("gcId", Types.Builtin.INT);
    }

    private static long nanos(int id) {
        return 1_000_000 + id * 37L;
    }
}
