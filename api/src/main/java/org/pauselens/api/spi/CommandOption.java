package org.pauselens.api.spi;

import java.util.Objects;

/**
 * A flag of a {@link Command}. Its name is two hyphens and lower-case words, such as {@code --max-heap}; any other is
 * refused with an {@link IllegalArgumentException}. Immutable.
 *
 * @since 1.1
 */
public final class CommandOption {
    private final String name;
    private final String shortName;
    private final String value;
    private final boolean repeatable;
    private final String help;

    private CommandOption(String name, String shortName, String value, boolean repeatable, String help) {
        boolean usable = name.length() > 2 && name.startsWith("--");
        for (int i = 2; i < name.length(); i++) {
            char c = name.charAt(i);
            usable &= c == '-' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        }
        if (!usable) {
            throw new IllegalArgumentException("an option is named like --max-heap, not '" + name + "'");
        }
        this.name = name;
        this.shortName = shortName;
        this.value = Objects.requireNonNull(value, "value");
        this.repeatable = repeatable;
        this.help = Objects.requireNonNull(help, "help");
    }

    /** {@return an option that takes a value, which the help calls by a word such as <code>FILE</code>} */
    public static CommandOption of(String name, String value, String help) {
        return new CommandOption(name, "", value, false, help);
    }

    /** {@return an option that takes a value, and may be given many times} */
    public static CommandOption repeated(String name, String value, String help) {
        return new CommandOption(name, "", value, true, help);
    }

    /** {@return an option that takes no value} */
    public static CommandOption toggle(String name, String help) {
        return new CommandOption(name, "", "", false, help);
    }

    /** {@return this option, which may also be given as a hyphen and a letter} */
    public CommandOption withLetter(char letter) {
        return new CommandOption(name, "-" + letter, value, repeatable, help);
    }

    /** {@return its name, with the hyphens} */
    public String name() {
        return name;
    }

    /** {@return its hyphen and letter, or an empty text} */
    public String shortName() {
        return shortName;
    }

    /** {@return the word for its value, or an empty text if it takes none} */
    public String value() {
        return value;
    }

    /** {@return whether it may be given many times} */
    public boolean repeatable() {
        return repeatable;
    }

    /** {@return what it does, in a line} */
    public String help() {
        return help;
    }

    /** {@return how it is written, such as <code>-o, --output FILE</code>} */
    public String synopsis() {
        return (shortName.isEmpty() ? "" : shortName + ", ") + name + (value.isEmpty() ? "" : " " + value);
    }
}
