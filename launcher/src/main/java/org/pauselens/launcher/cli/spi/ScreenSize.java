package org.pauselens.launcher.cli.spi;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of the controlling terminal, which only stty can tell Java. */
public record ScreenSize(int rows, int columns) {
    public static Optional<ScreenSize> measure() {
        Matcher size = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})")
                .matcher(Stty.run("size").orElse(""));
        return size.lookingAt()
                ? Optional.of(new ScreenSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                : Optional.empty();
    }
}
