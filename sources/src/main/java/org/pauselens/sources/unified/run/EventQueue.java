package org.pauselens.sources.unified.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.RunOutput;

/**
 * Events on their way out. The log goes on about a pause after its closing line: CPU times, an enclosing pause,
 * Shenandoah's table of phases. So a pause waits here until it is complete, and later events wait behind it.
 */
public final class EventQueue {
    private static final int MOST_HELD = 1000;

    private final RunOutput output;
    private final RunFacts facts;
    private final List<Event> held = new ArrayList<>();
    private int lastPause = -1;

    EventQueue(RunOutput output, RunFacts facts) {
        this.output = output;
        this.facts = facts;
    }

    public void send(Event event) {
        defer(event);
        if (lastPause < 0) {
            flush();
        }
    }

    /** Sends an event along with the next, so that the run does not start before its header has been read. */
    public void defer(Event event) {
        held.add(event);
        if (held.size() > MOST_HELD) {
            flush();
        }
    }

    public void hold(Pause pause) {
        lastPause = held.size();
        defer(pause);
    }

    /** The latest pause, if it is still here. */
    public @Nullable Pause lastPause() {
        return lastPause < 0 ? null : (Pause) held.get(lastPause);
    }

    public void replaceLastPause(Pause pause) {
        held.set(lastPause, pause);
    }

    /** Takes the latest pause back, as it has turned out to be part of another. */
    public void dropLastPause() {
        held.remove(lastPause);
        lastPause = -1;
    }

    /** The waiting events, in which a pause may be replaced. */
    public List<Event> held() {
        return held;
    }

    public void flush() {
        if (!held.isEmpty()) {
            facts.refresh();
            for (int i = 0; i < held.size(); i++) {
                output.event(held.get(i));
            }
            held.clear();
        }
        lastPause = -1;
    }
}
