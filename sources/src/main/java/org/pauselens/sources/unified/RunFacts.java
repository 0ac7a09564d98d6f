package org.pauselens.sources.unified;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.RunOutput;

/** What is known so far about the JVM that wrote the log, kept in step with the run's description. */
final class RunFacts {
    private final RunOutput output;
    private @Nullable String collector;
    private boolean collectorStated;
    private boolean modeKnown;
    private boolean sawCollection;
    private boolean sawPause;
    private boolean pausesLogged = true;
    private long regionBytes;

    RunFacts(RunOutput output) {
        this.output = output;
    }

    Run.Builder describe() {
        return output.describe();
    }

    boolean collectorIs(String name) {
        return name.equals(collector);
    }

    /** Takes the collector from {@code Using ...}, which has the same tag as the pauses of all collectors but ZGC. */
    void collectorStated(String name) {
        collectorStated = true;
        collector = name;
        describe().collector(name);
    }

    /** Takes the collector from a line that only it writes. */
    void collectorEvident(String name) {
        if (collector == null) {
            collector = name;
            describe().collector(name);
        }
    }

    void generational(boolean value) {
        if (!modeKnown) {
            modeKnown = true;
            describe().generational(value);
        }
    }

    /** G1's region size, or 0 if it is not known. */
    long regionBytes() {
        return regionBytes;
    }

    void regionBytes(long bytes) {
        if (bytes != regionBytes) {
            regionBytes = bytes;
            describe().regionBytes(bytes);
        }
    }

    void noteCollection() {
        sawCollection = true;
    }

    void notePause() {
        sawPause = true;
    }

    /** Brings {@link Run#pausesLogged()} up to date: no pause lines mean no pauses only if nothing was collected. */
    void refresh() {
        boolean logged = sawPause || (collectorStated && !sawCollection);
        if (logged != pausesLogged) {
            pausesLogged = logged;
            describe().pausesLogged(logged);
        }
    }
}
