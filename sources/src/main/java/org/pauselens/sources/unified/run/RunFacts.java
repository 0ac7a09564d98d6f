package org.pauselens.sources.unified.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.RunOutput;

/** What is known so far about the JVM that wrote the log, kept in step with the run's description. */
public final class RunFacts {
    private final RunOutput output;
    private @Nullable String collector;
    private boolean collectorStated;
    private boolean isOtherVm;
    private boolean modeKnown;
    private boolean sawCollection;
    private boolean sawPause;
    private boolean pausesLogged = true;
    private long regionBytes;

    RunFacts(RunOutput output) {
        this.output = output;
    }

    public Run.Builder describe() {
        return output.describe();
    }

    public boolean collectorIs(String name) {
        return name.equals(collector);
    }

    /** Takes the collector from {@code Using ...}, which has the same tag as the pauses of all collectors but ZGC. */
    public void collectorStated(String name) {
        collectorStated = true;
        collector = name;
        describe().collector(name);
    }

    /** The lines of a log that was converted from another VM's only look like those of HotSpot's collectors. */
    public void otherVmStated(String name) {
        isOtherVm = true;
        describe().vm(name);
    }

    /** Takes the collector from a line that only it writes. */
    public void collectorEvident(String name) {
        if (collector == null && !isOtherVm) {
            collector = name;
            describe().collector(name);
        }
    }

    public void generational(boolean value) {
        if (!modeKnown) {
            modeKnown = true;
            describe().generational(value);
        }
    }

    /** G1's region size, or 0 if it is not known. */
    public long regionBytes() {
        return regionBytes;
    }

    public void regionBytes(long bytes) {
        if (bytes != regionBytes) {
            regionBytes = bytes;
            describe().regionBytes(bytes);
        }
    }

    public void noteCollection() {
        sawCollection = true;
    }

    public void notePause() {
        sawPause = true;
    }

    /** Brings {@link Run#pausesLogged()} up to date: no pause lines mean no pauses only if nothing was collected. */
    public void refresh() {
        boolean logged = sawPause || (collectorStated && !sawCollection);
        if (logged != pausesLogged) {
            pausesLogged = logged;
            describe().pausesLogged(logged);
        }
    }
}
