package org.pauselens.reports.content;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** What a run's age tables can tell. */
public final class AgeTables {
    private AgeTables() {}

    /** ZGC and Shenandoah count what is live at each age, and copy or promote only the regions that they choose. */
    public static boolean showCopying(Run run) {
        String collector = run.collector().orElse("");
        return !collector.equals(Names.Collector.ZGC) && !collector.equals(Names.Collector.SHENANDOAH);
    }
}
