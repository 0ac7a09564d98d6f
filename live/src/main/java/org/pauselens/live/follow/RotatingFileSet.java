package org.pauselens.live.follow;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names of a rotating log. HotSpot renames {@code gc.log} to {@code gc.log.0}, {@code gc.log.1} and round again,
 * logrotate to {@code gc.log.1} or {@code gc.log-20260301}, and JDK 8 writes to {@code gc.log.N.current}.
 */
public final class RotatingFileSet {
    private static final Pattern JDK_8_CURRENT = Pattern.compile("(.+)\\.\\d+\\.current");

    private final Path named;
    private final Pattern rotatedName;
    private final Pattern currentName;

    RotatingFileSet(Path named) {
        this.named = named;
        String name = String.valueOf(named.getFileName());
        Matcher current = JDK_8_CURRENT.matcher(name);
        String stem = Pattern.quote(current.matches() ? current.group(1) : name);
        rotatedName = Pattern.compile(stem + "(?:\\.(\\d{1,6})|[.-]\\d[\\d_-]*)");
        currentName = Pattern.compile(stem + "\\.\\d+\\.current");
    }

    /** Whether following a log would read a file: one of the set by any path, or a name that rotation may yet use. */
    public static boolean includes(Path log, Path file) throws IOException {
        RotatingFileSet set = new RotatingFileSet(log);
        Path folder = set.folder();
        String name = String.valueOf(file.getFileName());
        boolean hasNameOfSet = log.endsWith(name)
                || set.rotatedName.matcher(name).matches()
                || set.currentName.matcher(name).matches();
        if (hasNameOfSet && isSameFile(folder, file.toAbsolutePath().resolveSibling("."))) {
            return true;
        }
        List<FileSnapshot> members = new ArrayList<>(set.rotated());
        members.addAll(set.list(set.currentName));
        return isSameFile(log, file) || members.stream().anyMatch(member -> isSameFile(member.path(), file));
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false; // One of them does not exist.
        }
    }

    /** The file being written, or null between a renaming and the next file's creation. */
    @Nullable
    FileSnapshot current() throws IOException {
        FileSnapshot file = FileSnapshot.of(named);
        return file != null
                ? file
                : list(currentName).stream()
                        .max(Comparator.comparing(FileSnapshot::modified))
                        .orElse(null);
    }

    List<FileSnapshot> rotated() throws IOException {
        return list(rotatedName);
    }

    /** The order of writing. Files are timed to a few milliseconds, so among equals HotSpot's numbers decide. */
    Comparator<FileSnapshot> orderAfter(FileSnapshot previous) {
        int start = number(previous);
        return Comparator.comparing(FileSnapshot::modified)
                .thenComparing(file -> number(file) <= start)
                .thenComparingInt(this::number);
    }

    private int number(FileSnapshot file) {
        Matcher name = rotatedName.matcher(String.valueOf(file.path().getFileName()));
        return name.matches() && name.group(1) != null ? Integer.parseInt(name.group(1)) : -1;
    }

    /** HotSpot renames beside the name that it was given; a link to the log points there. */
    private Path folder() throws IOException {
        Path file = Files.isSymbolicLink(named) ? named.resolveSibling(Files.readSymbolicLink(named)) : named;
        return file.toAbsolutePath().resolveSibling(".");
    }

    private List<FileSnapshot> list(Pattern name) throws IOException {
        List<FileSnapshot> found = new ArrayList<>();
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(folder())) {
            for (Path path : folder) {
                FileSnapshot snapshot =
                        name.matcher(String.valueOf(path.getFileName())).matches() ? FileSnapshot.of(path) : null;
                if (snapshot != null) {
                    found.add(snapshot);
                }
            }
        } catch (NoSuchFileException | AccessDeniedException e) {
            return List.of(); // The log itself may be readable in a folder that cannot be listed.
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return found;
    }
}
