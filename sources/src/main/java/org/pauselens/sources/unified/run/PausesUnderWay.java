package org.pauselens.sources.unified.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.unified.phases.RowStack;

/** The pauses under way. There are several, as pauses nest and concurrent threads log under their cycle's id. */
public final class PausesUnderWay {
    private static final int MOST = 4;

    private final RunOutput output;
    private final List<UnfinishedPause> underWay = new ArrayList<>();

    /** That of the last pause, so that the next one's table can share its rows. */
    private @Nullable RowStack spare;

    PausesUnderWay(RunOutput output) {
        this.output = output;
    }

    @Nullable
    UnfinishedPause find(long id) {
        for (int i = underWay.size() - 1; i >= 0; i--) {
            if (underWay.get(i).id == id) {
                return underWay.get(i);
            }
        }
        return null;
    }

    public UnfinishedPause of(long id, Line line) {
        UnfinishedPause unfinished = find(id);
        if (unfinished == null) {
            if (underWay.size() == MOST) {
                abandon(underWay.get(0), false);
            }
            unfinished = new UnfinishedPause(id, line, spare == null ? new RowStack() : spare);
            spare = null;
            underWay.add(unfinished);
        }
        return unfinished;
    }

    /** Starts afresh: what came under this id before the opening line was concurrent work. */
    public UnfinishedPause open(long id, Line line, String kind) {
        UnfinishedPause earlier = find(id);
        if (earlier != null) {
            abandon(earlier, false);
        }
        UnfinishedPause unfinished = of(id, line);
        unfinished.openedAs = kind;
        return unfinished;
    }

    /** Forgets the details under an id that has turned out to be doing concurrent work. */
    public void noteConcurrent(long id) {
        UnfinishedPause unfinished = find(id);
        if (unfinished != null && unfinished.openedAs == null) {
            underWay.remove(unfinished);
        }
    }

    public void remove(UnfinishedPause unfinished) {
        underWay.remove(unfinished);
    }

    /** Takes off a pause that closes. It began before those that were added after it, and so is inside none of them. */
    public void close(UnfinishedPause unfinished) {
        for (int i = underWay.indexOf(unfinished) + 1; i < underWay.size(); i++) {
            underWay.get(i).pausesBefore++;
        }
        underWay.remove(unfinished);
    }

    /** Learns that a pause has been completed, so that the next can reuse its rows. */
    public void recycle(UnfinishedPause unfinished) {
        spare = unfinished.rows;
    }

    public boolean anyOpen() {
        for (int i = 0; i < underWay.size(); i++) {
            if (underWay.get(i).openedAs != null) {
                return true;
            }
        }
        return false;
    }

    /** Gives up on all. Where no opening lines are logged, the phases of a new id are the sign of a pause. */
    public void abandonAll(long highestClosedId, long closedPauses) {
        while (!underWay.isEmpty()) {
            UnfinishedPause unfinished = underWay.get(0);
            if (unfinished.openedAs == null
                    && unfinished.id > highestClosedId
                    && highestClosedId >= 0
                    && unfinished.tree.hasRows()) {
                unfinished.openedAs = "";
                unfinished.pausesBefore = closedPauses;
            }
            abandon(
                    unfinished,
                    closedPauses - unfinished.pausesBefore
                            <= (unfinished.id + 1 == highestClosedId && Names.Kind.YOUNG.equals(unfinished.openedAs)
                                    ? 1
                                    : 0));
        }
    }

    /** @param isLast whether no pause has followed it, other than a full one inside it */
    private void abandon(UnfinishedPause unfinished, boolean isLast) {
        underWay.remove(unfinished);
        if (unfinished.openedAs != null) {
            output.warnOfLostPause(
                    unfinished.inputName,
                    unfinished.lineNumber,
                    ("GC(" + unfinished.id + ") Pause " + unfinished.openedAs).strip()
                            + " is cut off before its duration, and is left out of the figures",
                    isLast);
        }
    }
}
