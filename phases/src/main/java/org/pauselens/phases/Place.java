package org.pauselens.phases;

import java.util.Set;

/**
 * Where HotSpot prints a phase: how far it is indented, and at which level and with which tags. A pause does not say, so
 * this follows from the phase's depth and the names above it.
 */
record Place(int indent, LogLevel level, Family family, String name) {
    static final String WEAK_PROCESSING = "Weak Processing";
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

    Place child(String childName, boolean isTimestamp) {
        if (isTimestamp && indent == 1) {
            return new Place(3, LogLevel.TRACE, family, childName);
        }
        Family childFamily = switch (name) {
            case WEAK_PROCESSING -> Family.WEAK;
            case "Reference Processing" -> Family.REFERENCES;
            default -> family;
        };
        LogLevel childLevel;
        if (indent == 0) {
            childLevel = childName.equals("Verify Before") ? LogLevel.DEBUG : LogLevel.INFO;
        } else if (level == LogLevel.INFO || childFamily != Family.MAIN || DEBUG_PARENTS.contains(name)) {
            childLevel = LogLevel.DEBUG;
        } else {
            childLevel = LogLevel.TRACE;
        }
        return new Place(
                indent == 0 && childLevel == LogLevel.DEBUG ? 2 : indent + 1, childLevel, childFamily, childName);
    }

    /** The place of one of this phase's counts. */
    Place item(boolean isPerWorker) {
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
