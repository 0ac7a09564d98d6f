package org.pauselens.tuning.command;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.JavaCommand;

/** Asks a command's JDK what it makes of the command's flags, without starting the program or its agents. */
final class JdkProbe {
    private static final Pattern MAX_HEAP = Pattern.compile(" MaxHeapSize +:?= (\\d{1,18}) ");

    private JdkProbe() {}

    /** The maximum heap that the JVM would have, or nothing if it would not start. */
    static OptionalLong maxHeapBytes(JavaCommand command) throws InputException {
        List<String> flags = new ArrayList<>(command.jvmArguments().orElse(command.options()));
        // Flags with text, such as a recording's or a crash handler's, would do their work in this JVM too.
        flags.removeIf(
                flag -> !flag.matches("-Xm[xsn]\\w+|-XX:([+-](Use|Unlock|Ignore|G1|Z)\\w*|\\w+=[\\d.]+[kKmMgGtT]?)"));
        flags.add("-XX:+PrintFlagsFinal");
        String answer = command.ask(flags);
        Matcher heap = MAX_HEAP.matcher(answer);
        return heap.find() && answer.contains(" version \"")
                ? OptionalLong.of(Long.parseLong(heap.group(1)))
                : OptionalLong.empty();
    }
}
