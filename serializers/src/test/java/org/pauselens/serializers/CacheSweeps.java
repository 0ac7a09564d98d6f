package org.pauselens.serializers;

import java.io.IOException;
import java.nio.file.Path;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.TypeSerializer;

/** The example in docs/jfr.md. */
final class CacheSweeps {
    private CacheSweeps() {}

    static final class Regions implements TypeSerializer {
        @Override
        public String name() {
            return "com.example.Region";
        }

        @Override
        public void serialize(ConstantPoolWriter pool) {
            pool.entry(1, "sessions");
            pool.entry(2, "thumbnails");
        }
    }

    static void write(Path path, long startEpochNanos) throws IOException {
        JfrEventType sweep = JfrEventType.timed("com.example.CacheSweep", "Cache Sweep")
                .addThread()
                .addPooled("region", "Region", "com.example.Region")
                .addBytes("freed", "Freed")
                .build();
        JfrTypeManager types = new JfrTypeManager().registerProviders();
        types.registerSerializer("com.example.Region", false, true, new Regions());

        try (OutputFile file = OutputFile.create(path)) {
            try (JfrWriter writer =
                    JfrWriter.builder(file.stream(), types).eventTypes(sweep).open()) {
                JfrEvent event = writer.newEvent(sweep);
                event.begin(startEpochNanos, 1_500_000);
                event.putThread(Thread.currentThread()).putKey(2).putLong(4096).commit();
            }
            file.commit();
        }
    }
}
