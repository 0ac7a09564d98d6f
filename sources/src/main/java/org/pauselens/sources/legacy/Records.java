package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** Decides which run each record belongs to. */
final class Records {
    private final CurrentRun run;
    private final BracketTree tree;

    Records(RunOutput output, NameTable names) {
        run = new CurrentRun(output, names);
        tree = new BracketTree(output, run);
    }

    CurrentRun run() {
        return run;
    }

    BracketTree tree() {
        return tree;
    }

    /** Notes that a record begins, in a new run if its time shows a restart, and returns that time. */
    @Nullable
    Timestamp begin(Prefix prefix, boolean stopsTheWorld) {
        if (run.clock().isRestart(prefix, stopsTheWorld)) {
            endRun();
        }
        return run.begin(prefix, stopsTheWorld);
    }

    void endRun() {
        tree.abandon("the log ends inside the pause that begins here, which is not counted");
        run.end();
    }
}
