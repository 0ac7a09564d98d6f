package org.pauselens.launcher.cli.spi;

/** A flag of a command. {@code value} names its argument in the help, and is empty for a switch. */
public record CommandOption(String name, String shortName, String value, boolean repeatable, String help) {
    public static final CommandOption PLUGINS = repeated("--plugins", "DIR", "load the plugins in a folder");
    public static final CommandOption STACK_TRACES =
            toggle("--stack-traces", "show the whole stack trace of a plugin's failure");
    public static final CommandOption HELP = new CommandOption("--help", "-h", "", false, "show this help");

    public static CommandOption of(String name, String value, String help) {
        return new CommandOption(name, "", value, false, help);
    }

    public static CommandOption repeated(String name, String value, String help) {
        return new CommandOption(name, "", value, true, help);
    }

    public static CommandOption toggle(String name, String help) {
        return new CommandOption(name, "", "", false, help);
    }

    public String synopsis() {
        return (shortName.isEmpty() ? "" : shortName + ", ") + name + (value.isEmpty() ? "" : " " + value);
    }
}
