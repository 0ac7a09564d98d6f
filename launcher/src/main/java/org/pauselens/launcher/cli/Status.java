package org.pauselens.launcher.cli;

/** The exit statuses. Where several apply, the greatest is given. */
final class Status {
    static final int DONE = 0;
    static final int CONDITION_HELD = 1;
    static final int USAGE = 2;
    static final int INPUT_OUTPUT = 3;
    static final int PLUGIN_FAILED = 4;

    /** A fault in pauselens itself. The JVM's own status for that, 1, would pass for a verdict. */
    static final int INTERNAL = 70;

    private Status() {}
}
