package org.pauselens.tuning.liveset;

import java.util.OptionalLong;
import org.pauselens.api.event.Event;

/** Receives the floors of a run, as the {@link FloorFinder} comes upon them. */
interface FloorListener {
    /**
     * Receives a floor.
     *
     * @param event the collection that showed it
     * @param isLoose whether it includes an unknown amount of dead objects, and so only limits the live set
     */
    void onFloor(Event event, OptionalLong id, long bytes, boolean isLoose);
}
