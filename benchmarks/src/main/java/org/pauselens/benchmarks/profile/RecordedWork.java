package org.pauselens.benchmarks.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.text.ParseException;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import org.pauselens.benchmarks.tune.LibraryWork;

/** Works H2 and Lucene in turns, until its recording of every allocation buffer has 200 MB. */
public final class RecordedWork {
    private static final long WANTED_BYTES = 195_000_000;

    private RecordedWork() {}

    /** Takes the file to write. */
    public static void main(String[] arguments) throws IOException, SQLException, ParseException {
        try (Recording recording = new Recording(Configuration.getConfiguration("profile"))) {
            recording.enable("jdk.ObjectAllocationInNewTLAB").withStackTrace();
            recording.enable("jdk.ObjectAllocationOutsideTLAB").withStackTrace();
            recording.start();
            for (int turn = 0; recording.getSize() < WANTED_BYTES; turn++) {
                LibraryWork.main(new String[] {turn % 2 == 0 ? "h2" : "lucene"});
            }
            recording.dump(Path.of(arguments[0]));
        }
    }
}
