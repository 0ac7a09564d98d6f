package org.pauselens.benchmarks.logs;

import com.tagtraum.perf.gcviewer.imp.DataReaderException;
import com.tagtraum.perf.gcviewer.imp.DataReaderFacade;
import com.tagtraum.perf.gcviewer.model.GCModel;
import com.tagtraum.perf.gcviewer.model.GcResourceFile;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Has GCViewer read a log, and prints its collection pauses. It writes no report, which is to its advantage. */
public final class GcViewerDriver {
    private GcViewerDriver() {}

    public static void main(String[] args) throws DataReaderException {
        // It would log a warning for each line that it does not know, and spend much of its time on that.
        Logger.getLogger("").setLevel(Level.OFF);
        GCModel model = new DataReaderFacade().loadModel(new GcResourceFile(args[0]));
        int count = model.getGCPause().getN() + model.getFullGCPause().getN();
        double seconds = model.getGCPause().getSum() + model.getFullGCPause().getSum();
        System.out.println("\"count\": " + count + ", \"totalMs\": " + seconds * 1000);
    }
}
