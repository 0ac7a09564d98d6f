package org.pauselens.sources.unified.syntax;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;

/** From the title of a pause to its kind, and to what that gives away. */
public final class TitleMeaning {
    private TitleMeaning() {}

    public static String kind(MessageTitle title) {
        if (title.generation() != null) {
            return title.name() + " (" + title.generation() + ")";
        }
        return switch (title.name()) { // G1's names in JDK 9 and 10. The initial mark of CMS has no cause.
            case "Mixed" -> Names.Kind.YOUNG_MIXED;
            case "Initial Mark" -> title.cause() == null ? Names.Kind.INITIAL_MARK : Names.Kind.YOUNG_CONCURRENT_START;
            default -> title.name();
        };
    }

    /** The one collector that has such pauses, or null. */
    public static @Nullable String collector(MessageTitle title) {
        String cause = title.cause();
        if (title.name().startsWith("Young (") || (cause != null && cause.startsWith("G1 "))) {
            return Names.Collector.G1;
        }
        return switch (title.name()) {
            case "Mixed", "Cleanup" -> Names.Collector.G1;
            case "Initial Mark" -> cause == null ? Names.Collector.CMS : Names.Collector.G1;
            case "Mark Start", "Mark End", "Relocate Start" -> Names.Collector.ZGC;
            case "Init Mark", "Final Mark", "Init Update Refs", "Final Update Refs", "Final Roots", "Degenerated GC" ->
                Names.Collector.SHENANDOAH;
            default -> "Ergonomics".equals(cause) ? Names.Collector.PARALLEL : null;
        };
    }

    /** Whether such a pause takes a new GC id, so that in one JVM their ids rise. */
    public static boolean takesNewId(MessageTitle title) {
        String name = title.name();
        return name.startsWith(Names.Kind.YOUNG)
                || name.equals(Names.Kind.FULL)
                || name.equals("Init Mark")
                || (name.equals("Mark Start") && title.generation() == null);
    }
}
