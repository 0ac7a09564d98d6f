package org.pauselens.phases;

import java.util.Set;

/**
 * Where HotSpot prints a phase: how far it is indented, and at which level and with which tags. A pause does not say, so
 * this follows from the phase's depth and the names above it.
 */
record PhasePlacement(int indent, LogLevel level, Subsystem family, String name) {
    static final String WEAK_PROCESSING = "Weak Processing";
    static final String REFERENCE_PROCESSING = "Reference Processing";
    static final PhasePlacement PAUSE = new PhasePlacement(0, LogLevel.INFO, Subsystem.MAIN, "");

    /** The part of HotSpot that prints a phase. Each has its own levels and tags. */
    enum Subsystem {
        MAIN,
        WEAK,
        REFERENCES
    }

    /** The phases whose parts are printed at debug level, like themselves. */
    private static final Set<String> DEBUG_PARENTS =
            Set.of("Pre Evacuate Prepare", "Post Evacuate Cleanup 1", "Post Evacuate Cleanup 2");

    PhasePlacement child(String childName) {
        if (childName.equals("GC Worker Start") || childName.equals("GC Worker End")) {
            return new PhasePlacement(indent + 2, LogLevel.TRACE, family, childName);
        }
        Subsystem childFamily = switch (name) {
            case WEAK_PROCESSING -> Subsystem.WEAK;
            case REFERENCE_PROCESSING -> Subsystem.REFERENCES;
            default -> family;
        };
        LogLevel childLevel;
        if (equals(PAUSE)) {
            childLevel = childName.equals("Verify Before") ? LogLevel.DEBUG : LogLevel.INFO;
        } else if (indent == 0
                || level == LogLevel.INFO
                || childFamily != Subsystem.MAIN
                || (DEBUG_PARENTS.contains(name) && !childName.startsWith("Serial "))) {
            childLevel = LogLevel.DEBUG;
        } else {
            childLevel = LogLevel.TRACE;
        }
        return new PhasePlacement(
                equals(PAUSE) && childLevel == LogLevel.DEBUG ? 2 : indent + 1, childLevel, childFamily, childName);
    }

    /** The place of a child that is printed between two unindented lines. Rows inside it are indented once. */
    PhasePlacement step(String childName) {
        PhasePlacement row = child(childName);
        return new PhasePlacement(0, equals(PAUSE) ? LogLevel.INFO : LogLevel.DEBUG, row.family, childName);
    }

    /** The place of one of this phase's counts. */
    PhasePlacement item(boolean isPerWorker) {
        if (name.endsWith(REFERENCE_PROCESSING)) {
            return new PhasePlacement(indent + 1, LogLevel.DEBUG, Subsystem.REFERENCES, name);
        }
        LogLevel itemLevel = level == LogLevel.INFO ? LogLevel.DEBUG : level;
        boolean isDetail = !isPerWorker && family == Subsystem.MAIN && level != LogLevel.INFO;
        return new PhasePlacement(indent + 1, isDetail ? LogLevel.TRACE : itemLevel, family, name);
    }

    String tags() {
        return family == Subsystem.REFERENCES ? "gc,phases,ref" : "gc,phases";
    }

    String margin() {
        return "  ".repeat(indent);
    }
}
