package org.pauselens.api.event;

import java.util.Optional;

/** Something that happened in a run. Later releases may add kinds of event; only this package implements it. */
public interface Event {
    /** {@return when it began, if the input has timestamps} */
    Optional<Timestamp> start();

    /** Calls the listener's method for this kind of event. Sources call {@link RunListener#onEvent} instead. */
    void deliverTo(RunListener listener);
}
