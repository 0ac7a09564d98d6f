package org.pauselens.launcher.cli.spi;

/** The exit statuses. Where several apply, the greatest is given. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int CONDITION_HELD = 1;
    public static final int USAGE = 2;
    public static final int INPUT_OUTPUT = 3;
    public static final int PLUGIN_FAILED = 4;

    /** A fault in pauselens itself. The JVM's own status for that, 1, would pass for a verdict. */
    public static final int INTERNAL = 70;

    private ExitStatus() {}
}
