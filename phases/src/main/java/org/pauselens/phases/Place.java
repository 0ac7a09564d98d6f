package org.pauselens.phases;

import java.util.Set;

/**
 * Where HotSpot prints a phase: how far it is indented, and at which level and with which tags. A pause does not say, so
 * this follows from the phase's depth and the names above it.
 */
record Place(int indent, LogLevel level, Family family, String name) {
    static final String WEAK_PROCESSING = "Weak Processing";
    static final String REFERENCE_PROCESSING = "Reference Processing";
    static final Place PAUSE = new Place(0, LogLevel.INFO, Family.MAIN, "");

    /** The parts of HotSpot that print phases each in their own way. */
    enum Family {
        MAIN,
        WEAK,
        REFERENCES
    }

    /** The phases whose parts are printed at debug level, like themselves. */
    private static final Set<String> DEBUG_PARENTS =
            Set.of("Pre Evacuate Prepare", "Post Evacuate Cleanup 1", "Post Evacuate Cleanup 2");

    Place child(String childName) {
        if (childName.equals("GC Worker Start") || childName.equals("GC Worker End")) {
            return new Place(indent + 2, LogLevel.TRACE, family, childName);
        }
        Family childFamily = switch (name) {
            case WEAK_PROCESSING -> Family.WEAK;
            case REFERENCE_PROCESSING -> Family.REFERENCES;
            default -> family;
        };
        LogLevel childLevel;
        if (equals(PAUSE)) {
            childLevel = childName.equals("Verify Before") ? LogLevel.DEBUG : LogLevel.INFO;
        } else if (indent == 0
                || level == LogLevel.INFO
                || childFamily != Family.MAIN
                || (DEBUG_PARENTS.contains(name) && !childName.startsWith("Serial "))) {
            childLevel = LogLevel.DEBUG;
        } else {
            childLevel = LogLevel.TRACE;
        }
        return new Place(
                equals(PAUSE) && childLevel == LogLevel.DEBUG ? 2 : indent + 1, childLevel, childFamily, childName);
    }

    /** The place of a child that is printed between two unindented lines. Rows inside it are indented once. */
    Place step(String childName) {
        Place row = child(childName);
        return new Place(0, equals(PAUSE) ? LogLevel.INFO : LogLevel.DEBUG, row.family, childName);
    }

    /** The place of one of this phase's counts. */
    Place item(boolean isPerWorker) {
        if (name.endsWith(REFERENCE_PROCESSING)) {
            return new Place(indent + 1, LogLevel.DEBUG, Family.REFERENCES, name);
        }
        LogLevel itemLevel = level == LogLevel.INFO ? LogLevel.DEBUG : level;
        boolean isDetail = !isPerWorker && family == Family.MAIN && level != LogLevel.INFO;
        return new Place(indent + 1, isDetail ? LogLevel.TRACE : itemLevel, family, name);
    }

    String tags() {
        return family == Family.REFERENCES ? "gc,phases,ref" : "gc,phases";
    }

    String margin() {
        return "  ".repeat(indent);
    }
}
