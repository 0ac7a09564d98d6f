package org.pauselens.api.spi;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The words after a {@link Command}'s name, sorted into options and operands. Immutable.
 *
 * @since 1.1
 */
public final class Arguments {
    private final Map<String, List<String>> values = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    /**
     * Takes {@code --name value} and {@code --name=value} anywhere before {@code --}.
     *
     * @throws OptionException if an option is unknown, lacks its value or may not be repeated
     */
    public Arguments(List<CommandOption> options, List<String> words) {
        Iterator<String> rest = words.iterator();
        while (rest.hasNext()) {
            String word = rest.next();
            if (word.equals("--")) {
                rest.forEachRemaining(operands::add);
            } else if (word.length() < 2 || word.charAt(0) != '-') {
                operands.add(word);
            } else {
                take(options, word, rest);
            }
        }
    }

    private void take(List<CommandOption> options, String word, Iterator<String> rest) {
        int equals = word.indexOf('=');
        CommandOption option = find(options, equals < 0 ? word : word.substring(0, equals));
        boolean isSwitch = option.value().isEmpty();
        if (isSwitch && equals >= 0) {
            throw new OptionException(option.name() + " takes no value");
        }
        String value = equals >= 0 ? word.substring(equals + 1) : !isSwitch && rest.hasNext() ? rest.next() : "";
        if (!isSwitch && (value.isEmpty() || (equals < 0 && value.startsWith("--")))) {
            throw new OptionException(option.name() + " needs a value: " + option.synopsis());
        }
        List<String> given = new ArrayList<>(all(option));
        if (!given.isEmpty() && !isSwitch && !option.repeatable()) {
            throw new OptionException(option.name() + " is given twice");
        }
        given.add(value);
        values.put(option.name(), given);
    }

    private static CommandOption find(List<CommandOption> options, String name) {
        for (CommandOption option : options) {
            if (option.name().equals(name) || option.shortName().equals(name)) {
                return option;
            }
        }
        throw new OptionException("unknown option " + name);
    }

    /** {@return whether the option was given} */
    public boolean has(CommandOption option) {
        return values.containsKey(option.name());
    }

    /** {@return the option's value} */
    public Optional<String> get(CommandOption option) {
        return all(option).stream().findFirst();
    }

    /** {@return each value of the option, in order} */
    public List<String> all(CommandOption option) {
        return List.copyOf(values.getOrDefault(option.name(), List.of()));
    }

    /**
     * {@return the option's value as a duration, such as 200ms}
     *
     * @throws OptionException if it is none
     */
    public Optional<Duration> duration(CommandOption option) {
        try {
            return get(option).map(text -> Duration.ofNanos((long) Quantity.DURATION.parse(text)));
        } catch (OptionException e) {
            throw new OptionException(option.name() + ": " + e.getMessage());
        }
    }

    /** {@return the words that are no options, and all those after <code>--</code>} */
    public List<String> operands() {
        return List.copyOf(operands);
    }
}
