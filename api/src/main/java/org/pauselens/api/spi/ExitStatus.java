package org.pauselens.api.spi;

/**
 * The exit statuses of commands. Where several apply, the greatest is given.
 *
 * @since 1.1
 */
public final class ExitStatus {
    /** All went well. */
    public static final int DONE = 0;

    /** A condition that the user asked about held. */
    public static final int CONDITION_HELD = 1;

    /** The arguments are wrong. */
    public static final int USAGE = 2;

    /** An input cannot be read, or an output cannot be written. */
    public static final int INPUT_OUTPUT = 3;

    /** A plugin or provider failed, so the result is incomplete. */
    public static final int PLUGIN_FAILED = 4;

    /** A fault in pauselens itself. The JVM's own status for that, 1, would pass for a verdict. */
    public static final int INTERNAL = 70;

    private ExitStatus() {}
}
