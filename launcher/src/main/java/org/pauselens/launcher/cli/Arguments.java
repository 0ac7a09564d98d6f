package org.pauselens.launcher.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;

/** The words after a command's name, sorted into options and operands. */
final class Arguments {
    private final Map<String, List<String>> values = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    /** Takes {@code --name value} and {@code --name=value} anywhere before {@code --}. */
    Arguments(List<Option> options, List<String> words) {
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

    private void take(List<Option> options, String word, Iterator<String> rest) {
        int equals = word.indexOf('=');
        Option option = find(options, equals < 0 ? word : word.substring(0, equals));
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

    private static Option find(List<Option> options, String name) {
        for (Option option : options) {
            if (option.name().equals(name) || option.shortName().equals(name)) {
                return option;
            }
        }
        throw new OptionException("unknown option " + name);
    }

    boolean has(Option option) {
        return values.containsKey(option.name());
    }

    Optional<String> get(Option option) {
        return has(option) ? Optional.of(all(option).get(0)) : Optional.empty();
    }

    List<String> all(Option option) {
        return values.getOrDefault(option.name(), List.of());
    }

    /** The option's value as a duration. */
    Optional<Duration> duration(Option option) {
        if (!has(option)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Duration.ofNanos((long) Quantity.DURATION.parse(all(option).get(0))));
        } catch (OptionException e) {
            throw new OptionException(option.name() + ": " + e.getMessage());
        }
    }

    List<String> operands() {
        return operands;
    }
}
