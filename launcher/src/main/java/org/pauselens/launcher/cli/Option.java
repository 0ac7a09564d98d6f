package org.pauselens.launcher.cli;

/** A flag of a command. One without a {@code value} to stand for is a switch. */
record Option(String name, String shortName, String value, boolean repeatable, String help) {
    static final Option PLUGINS = repeated("--plugins", "DIR", "load the plugins in a folder");
    static final Option HELP = new Option("--help", "-h", "", false, "show this help");

    static Option of(String name, String value, String help) {
        return new Option(name, "", value, false, help);
    }

    static Option repeated(String name, String value, String help) {
        return new Option(name, "", value, true, help);
    }

    static Option toggle(String name, String help) {
        return new Option(name, "", "", false, help);
    }

    String synopsis() {
        return (shortName.isEmpty() ? "" : shortName + ", ") + name + (value.isEmpty() ? "" : " " + value);
    }
}
