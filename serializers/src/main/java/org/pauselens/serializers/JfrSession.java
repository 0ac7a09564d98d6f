package org.pauselens.serializers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.serializers.types.ThreadGroupSerializer;
import org.pauselens.serializers.types.ThreadSerializer;

/** One use of the sink: a file for each run, all put in place at the end. */
final class JfrSession implements PhaseTimeSink.Session {
    private final Path firstPath;
    private final int chunkBytes;
    private final SinkContext context;
    private final List<TypeSerializer> serializers;
    private final List<OutputFile> files = new ArrayList<>();
    private final List<Path> paths = new ArrayList<>();
    private final List<String> runNames = new ArrayList<>();
    private int lastNumber = 1;

    JfrSession(Path firstPath, int chunkBytes, SinkContext context) throws IOException {
        this.firstPath = firstPath;
        this.chunkBytes = chunkBytes;
        this.context = context;
        serializers = new ArrayList<>(context.providers(TypeSerializer.class));
        // Created at once, so that a wrong path is reported before a long input is read.
        create(firstPath);
    }

    private void create(Path path) throws IOException {
        files.add(OutputFile.create(path));
        paths.add(path);
    }

    @Override
    public RunListener startRun(Run run) throws IOException {
        int index = runNames.size();
        if (index > 0) {
            if (Files.exists(firstPath) && !Files.isRegularFile(firstPath)) {
                throw new IOException(
                        firstPath + ": cannot take a second run, as each needs its own file; name a file");
            }
            create(nextFreePath());
        }
        runNames.add(run.name());
        return new RunRecording(run, paths.get(index), files.get(index).stream(), chunkBytes, typesFor(run));
    }

    @Override
    public void finish() throws IOException {
        for (int index = 0; index < runNames.size(); index++) {
            files.get(index).commit();
            if (runNames.size() > 1) {
                context.inform("run " + (index + 1) + " (" + runNames.get(index) + ") is in " + paths.get(index));
            }
        }
    }

    @Override
    public void close() throws IOException {
        IOException failure = null;
        for (OutputFile file : files) {
            try {
                file.close();
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private JfrTypeManager typesFor(Run run) {
        JfrTypeManager types = new JfrTypeManager(this::failed);
        JdkTypes.declarePools(types);
        LosslessTypes.declarePools(types);
        // A run that was read from an input is another JVM's, so this JVM's threads do not belong in its file.
        boolean isThisProgram = run.format().isEmpty();
        Set<String> taken = MetadataRecord.namesIn(RunRecording.EVENT_TYPES);
        List<TypeSerializer> used = new ArrayList<>();
        for (TypeSerializer serializer : List.copyOf(serializers)) {
            if (taken.contains(serializer.name())) {
                failed(serializer, new IllegalArgumentException("the sink jfr has its own " + serializer.name()));
            } else if (isThisProgram
                    || !(serializer instanceof ThreadSerializer || serializer instanceof ThreadGroupSerializer)) {
                used.add(serializer);
            }
        }
        return types.registerAll(used);
    }

    private void failed(TypeSerializer serializer, Throwable cause) {
        serializers.remove(serializer);
        context.failed(serializer, cause);
    }

    /** The user named only the first file, so no other may be replaced. */
    private Path nextFreePath() {
        String name = String.valueOf(firstPath.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Path path;
        do {
            path = firstPath.resolveSibling(name.substring(0, dot) + "-" + ++lastNumber + name.substring(dot));
        } while (Files.exists(path, LinkOption.NOFOLLOW_LINKS));
        return path;
    }
}
