package org.pauselens.testsupport;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/** A listener that keeps everything. */
public final class RecordedRun implements RunListener {
    private final List<Event> events = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private Run run;
    private final List<String> incompleteReasons = new ArrayList<>();
    private boolean ended;

    public RecordedRun(Run run) {
        this.run = run;
    }

    public Run run() {
        return run;
    }

    public boolean ended() {
        return ended;
    }

    public List<Event> events() {
        return events;
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<Pause> pauses() {
        return events(Pause.class);
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Those of the warnings that say why pauses are missing. */
    public List<String> incompleteReasons() {
        return incompleteReasons;
    }

    @Override
    public void onIncomplete(String reason) {
        incompleteReasons.add(reason);
        onWarning(reason);
    }

    @Override
    public void onEvent(Event event) {
        events.add(event);
    }

    @Override
    public void onWarning(String message) {
        warnings.add(message);
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        ended = true;
    }
}
