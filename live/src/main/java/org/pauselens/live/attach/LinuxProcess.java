package org.pauselens.live.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.regex.Pattern;

/** What {@code /proc} says of a process. */
final class LinuxProcess {
    private static final long SIGQUIT_BIT = 1 << 2;
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final Path folder;

    LinuxProcess(long pid) {
        folder = Path.of("/proc", Long.toString(pid));
    }

    static boolean isAvailable() {
        return Files.exists(Path.of("/proc/self/status"));
    }

    Path root() {
        return folder.resolve("root");
    }

    /** The id of its process. That differs from the given id only if the given id was a thread's. */
    long processId() throws IOException {
        return Long.parseLong(status("Tgid").get(0));
    }

    /** Its id in the innermost of its namespaces. */
    long ownPid() throws IOException {
        List<String> ids = status("NSpid");
        return ids.isEmpty() ? processId() : Long.parseLong(ids.get(ids.size() - 1));
    }

    String effectiveUser() throws IOException {
        return status("Uid").get(1);
    }

    UserPrincipal owner() throws IOException {
        return Files.getOwner(folder);
    }

    /** Whether it has ended. A zombie counts as ended, and is recognised by having no root folder. */
    boolean hasEnded() {
        return Files.notExists(root());
    }

    boolean catchesQuit() throws IOException {
        String mask = status("SigCgt").get(0);
        return (Long.parseLong(mask.substring(mask.length() - 1), 16) & SIGQUIT_BIT) != 0;
    }

    /** OpenJ9 has a libjvm too. */
    boolean isHotSpot() throws IOException {
        String maps = read("maps");
        return maps.contains("/libjvm.so") && !maps.contains("/libj9vm");
    }

    /** Whether a JVM's options, from the environment and the command line, end by forbidding attachment. */
    boolean forbidsAttaching() throws IOException {
        String options = read("environ") + read("cmdline");
        return options.lastIndexOf("-XX:+DisableAttachMechanism") > options.lastIndexOf("-XX:-DisableAttachMechanism");
    }

    String name() throws IOException {
        return read("comm").strip();
    }

    private List<String> status(String key) throws IOException {
        return read("status")
                .lines()
                .filter(line -> line.startsWith(key + ":"))
                .flatMap(line -> SPACES.splitAsStream(line).skip(1))
                .toList();
    }

    private String read(String file) throws IOException {
        return new String(Files.readAllBytes(folder.resolve(file)), ISO_8859_1);
    }
}
