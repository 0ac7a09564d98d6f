package org.pauselens.launcher.engine.events;

import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.TracedCall;

/** Takes an event through any of the listener's methods, so that a source that calls the wrong one loses nothing. */
abstract class EventFunnel implements RunListener {
    @Override
    public abstract void onEvent(Event event);

    @Override
    public final void onPause(Pause event) {
        onEvent(event);
    }

    @Override
    public final void onConcurrentPhase(ConcurrentPhase event) {
        onEvent(event);
    }

    @Override
    public final void onSafepoint(Safepoint event) {
        onEvent(event);
    }

    @Override
    public final void onAllocationStall(AllocationStall event) {
        onEvent(event);
    }

    @Override
    public final void onThreadDelay(ThreadDelay event) {
        onEvent(event);
    }

    @Override
    public final void onAllocationCount(AllocationCount event) {
        onEvent(event);
    }

    @Override
    public final void onHeapSample(HeapSample event) {
        onEvent(event);
    }

    @Override
    public final void onAllocationSample(AllocationSample event) {
        onEvent(event);
    }

    @Override
    public final void onOldObject(OldObject event) {
        onEvent(event);
    }

    @Override
    public final void onTracedCall(TracedCall event) {
        onEvent(event);
    }

    @Override
    public final void onGaugeReading(GaugeReading event) {
        onEvent(event);
    }

    @Override
    public final void onNotice(Notice event) {
        onEvent(event);
    }

    @Override
    public final void onGap(Gap event) {
        onEvent(event);
    }
}
