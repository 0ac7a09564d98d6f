package org.pauselens.sources.unified;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.RunOutput;

/** The pauses under way. There are several, as pauses nest and concurrent threads log under their cycle's id. */
final class Drafts {
    private static final int MOST = 4;

    private final RunOutput output;
    private final List<PauseDraft> drafts = new ArrayList<>();

    /** That of the last pause, so that the next one's table can share its rows. */
    private @Nullable RowStack spare;

    Drafts(RunOutput output) {
        this.output = output;
    }

    @Nullable
    PauseDraft find(long id) {
        for (int i = drafts.size() - 1; i >= 0; i--) {
            if (drafts.get(i).id == id) {
                return drafts.get(i);
            }
        }
        return null;
    }

    PauseDraft of(long id, Line line) {
        PauseDraft draft = find(id);
        if (draft == null) {
            if (drafts.size() == MOST) {
                abandon(drafts.get(0), false);
            }
            draft = new PauseDraft(id, line, spare == null ? new RowStack() : spare);
            spare = null;
            drafts.add(draft);
        }
        return draft;
    }

    /** Starts afresh: what came under this id before the opening line was concurrent work. */
    PauseDraft open(long id, Line line, String kind) {
        PauseDraft earlier = find(id);
        if (earlier != null) {
            abandon(earlier, false);
        }
        PauseDraft draft = of(id, line);
        draft.openedAs = kind;
        return draft;
    }

    /** Forgets the details under an id that has turned out to be doing concurrent work. */
    void noteConcurrent(long id) {
        PauseDraft draft = find(id);
        if (draft != null && draft.openedAs == null) {
            drafts.remove(draft);
        }
    }

    void remove(PauseDraft draft) {
        drafts.remove(draft);
    }

    /** Learns that a draft has been completed. */
    void recycle(PauseDraft draft) {
        spare = draft.rows;
    }

    boolean anyOpen() {
        for (int i = 0; i < drafts.size(); i++) {
            if (drafts.get(i).openedAs != null) {
                return true;
            }
        }
        return false;
    }

    /** Gives up on all. Where no opening lines are logged, the phases of a new id are the sign of a pause. */
    void abandonAll(long highestClosedId, long closedPauses) {
        while (!drafts.isEmpty()) {
            PauseDraft draft = drafts.get(0);
            if (draft.openedAs == null && draft.id > highestClosedId && highestClosedId >= 0 && draft.tree.hasRows()) {
                draft.openedAs = "";
                draft.pausesBefore = closedPauses;
            }
            abandon(
                    draft,
                    closedPauses - draft.pausesBefore
                            <= (draft.id + 1 == highestClosedId && Names.Kind.YOUNG.equals(draft.openedAs) ? 1 : 0));
        }
    }

    /** @param isLast whether no pause has followed it, other than a full one inside it */
    private void abandon(PauseDraft draft, boolean isLast) {
        drafts.remove(draft);
        if (draft.openedAs != null) {
            output.warnOfLostPause(
                    draft.inputName,
                    draft.lineNumber,
                    ("GC(" + draft.id + ") Pause " + draft.openedAs).strip()
                            + " is cut off before its duration, and is left out of the figures",
                    isLast);
        }
    }
}
