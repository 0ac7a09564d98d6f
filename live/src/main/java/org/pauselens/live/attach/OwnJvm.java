package org.pauselens.live.attach;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** The JVM that we run in. It may not attach to itself, but has the same commands as a management bean. */
final class OwnJvm implements TargetJvm {
    private static final Pattern WORD_START = Pattern.compile("[._](.)");

    @Override
    public String run(String command, String... arguments) throws IOException {
        // The bean calls VM.command_line vmCommandLine, and takes no parameter for a command that has no options.
        String operation = WORD_START
                .matcher(command.toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
        boolean isPlain = command.equals("VM.version") || command.equals("VM.command_line");
        try {
            return String.valueOf(ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            operation,
                            isPlain ? new Object[0] : new Object[] {arguments},
                            isPlain ? new String[0] : new String[] {String[].class.getName()}));
        } catch (JMException e) {
            throw new IOException("this JVM does not take the command " + command + ": " + e.getMessage(), e);
        }
    }

    @Override
    public boolean isAlive() {
        return true;
    }

    @Override
    public long ownPid() {
        return ProcessHandle.current().pid();
    }

    @Override
    public Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }

    @Override
    public Path reach(Path path) {
        return path;
    }
}
