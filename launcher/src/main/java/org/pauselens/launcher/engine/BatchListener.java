package org.pauselens.launcher.engine;

import org.pauselens.api.event.Event;
import org.pauselens.api.event.RunListener;

/** A listener that takes many events at once for less than they would cost one by one. */
interface BatchListener extends RunListener {
    void onEvents(Event[] events);
}
