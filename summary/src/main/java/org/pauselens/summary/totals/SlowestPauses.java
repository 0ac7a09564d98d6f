package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.summary.attribution.BreakdownDifference;
import org.pauselens.summary.attribution.PhaseLoad;
import org.pauselens.summary.attribution.WaitAttribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.PauseCodec;

/** The slowest few pauses, with all their phases. Ties go to the run whose name sorts first, then to the earlier pause. */
final class SlowestPauses {
    private static final int KEPT = 10;

    private record Entry(String runName, Pause pause) {
        boolean ranksAfter(String otherRunName, Pause other) {
            return pause.durationNanos() != other.durationNanos()
                    ? pause.durationNanos() < other.durationNanos()
                    : runName.compareTo(otherRunName) > 0;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    void add(String runName, Pause pause) {
        int place = entries.size();
        while (place > 0 && entries.get(place - 1).ranksAfter(runName, pause)) {
            place--;
        }
        if (place < KEPT) {
            entries.add(place, new Entry(runName, pause));
            if (entries.size() > KEPT) {
                entries.remove(KEPT);
            }
        }
    }

    void merge(SlowestPauses other) {
        for (Entry entry : other.entries) {
            add(entry.runName, entry.pause);
        }
    }

    /** Gives all pauses the name that their run has come to have. */
    void rename(String runName) {
        entries.replaceAll(entry -> new Entry(runName, entry.pause));
    }

    List<SlowPause> view() {
        List<SlowPause> views = new ArrayList<>();
        for (Entry entry : entries) {
            Breakdown breakdown = WaitAttribution.of(PhaseLoad.of(entry.pause));
            List<Contribution> parts = BreakdownDifference.between(null, breakdown);
            Optional<Contribution> largest = parts.isEmpty() ? Optional.empty() : Optional.of(parts.get(0));
            views.add(new View(entry.runName, entry.pause, breakdown, largest));
        }
        return List.copyOf(views);
    }

    void write(Encoder out) throws IOException {
        out.list(entries, entry -> {
            out.text(entry.runName);
            PauseCodec.write(out, entry.pause);
        });
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> add(in.text(), PauseCodec.read(in)));
    }

    private record View(String runName, Pause pause, Breakdown breakdown, Optional<Contribution> largestPhase)
            implements SlowPause {}
}
