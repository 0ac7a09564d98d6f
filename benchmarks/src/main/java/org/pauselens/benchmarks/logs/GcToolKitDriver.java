package org.pauselens.benchmarks.logs;

import com.microsoft.gctoolkit.GCToolKit;
import com.microsoft.gctoolkit.aggregator.Aggregates;
import com.microsoft.gctoolkit.aggregator.Aggregation;
import com.microsoft.gctoolkit.aggregator.Aggregator;
import com.microsoft.gctoolkit.aggregator.Collates;
import com.microsoft.gctoolkit.aggregator.EventSource;
import com.microsoft.gctoolkit.event.g1gc.G1GCPauseEvent;
import com.microsoft.gctoolkit.io.SingleGCLogFile;
import java.io.IOException;
import java.nio.file.Path;

/** Has GCToolKit read a G1 log, and prints its pauses. */
public final class GcToolKitDriver {
    private GcToolKitDriver() {}

    public static void main(String[] args) throws IOException {
        GCToolKit toolKit = new GCToolKit();
        Totals totals = new Totals();
        toolKit.loadAggregation(totals);
        toolKit.analyze(new SingleGCLogFile(Path.of(args[0])));
        System.out.println("\"count\": " + totals.count + ", \"totalMs\": " + totals.seconds * 1000);
        System.exit(0); // Its event bus leaves threads behind.
    }

    /** The pauses so far. */
    @Collates(Adder.class)
    public static final class Totals extends Aggregation {
        private long count;
        private double seconds;

        @Override
        public boolean hasWarning() {
            return false;
        }

        @Override
        public boolean isEmpty() {
            return count == 0;
        }
    }

    /** Adds each pause. GCToolKit finds its constructor by reflection. */
    @Aggregates(EventSource.G1GC)
    public static final class Adder extends Aggregator<Totals> {
        public Adder(Totals totals) {
            super(totals);
            register(G1GCPauseEvent.class, pause -> {
                totals.count++;
                totals.seconds += pause.getDuration();
            });
        }
    }
}
