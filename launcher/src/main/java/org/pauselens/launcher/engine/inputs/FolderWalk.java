package org.pauselens.launcher.engine.inputs;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.pauselens.api.spi.InputException;

/** Lists the files below a folder. */
public final class FolderWalk {
    private FolderWalk() {}

    /**
     * The regular files in order of their paths, each once however many links lead to it.
     */
    public static List<Path> files(Path folder, int limit, Consumer<String> passedOver, Consumer<String> unreadable)
            throws IOException {
        List<Path> files = new ArrayList<>();
        Set<Object> seen = new HashSet<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes)
                    throws IOException {
                return seen.add(directory.toRealPath()) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!attributes.isRegularFile()) {
                    passedOver.accept(file + ": passed over: not a regular file");
                } else if (seen.add(file.toRealPath())) {
                    files.add(file);
                }
                return files.size() > limit ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                if (!(cause instanceof FileSystemLoopException)) {
                    unreadable.accept(
                            InputException.reading(file.toString(), cause).getMessage());
                }
                return FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(files);
        return files;
    }
}
