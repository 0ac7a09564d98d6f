package org.pauselens.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.live.attach.AttachedLog;
import org.pauselens.live.follow.Feed;
import org.pauselens.live.follow.FeedStream;
import org.pauselens.live.follow.FollowedLog;
import org.pauselens.live.follow.PipeFeed;
import org.pauselens.live.follow.RotatingFileSet;

/** The source {@code live}. It parses nothing: it gets hold of a growing log, and hands that back to the host. */
public final class LiveSource implements Source {
    private static final String PID = "pid";
    private static final String PROFILE = "profile";
    private static final String FOLLOW = "follow";

    /** Made by the service loader. */
    public LiveSource() {}

    @Override
    public String name() {
        return "live";
    }

    @Override
    public String description() {
        return "a running JVM (pid:N or pid:self; profile:N also records it) or a growing log (follow:FILE)";
    }

    @Override
    public Set<String> schemes() {
        return Set.of(PID, PROFILE, FOLLOW);
    }

    @Override
    public void connect(String scheme, String target, SourceContext context) throws IOException {
        if (scheme.equals(FOLLOW)) {
            follow(Path.of(target), context);
        } else {
            attach(pid(target), scheme.equals(PROFILE), context);
        }
    }

    @Override
    public boolean reads(String scheme, String target, Path file) throws IOException {
        return scheme.equals(FOLLOW) && RotatingFileSet.includes(Path.of(target), file);
    }

    private static long pid(String target) {
        if (target.equals("self")) {
            return ProcessHandle.current().pid();
        }
        if (!target.matches("0*[1-9]\\d{0,8}")) {
            throw new OptionException("'" + target + "' is not a process id");
        }
        return Long.parseLong(target);
    }

    private static void attach(long pid, boolean withProfile, SourceContext context) throws IOException {
        String name = "pid " + pid;
        AttachedLog feed;
        try {
            feed = AttachedLog.of(
                    pid,
                    withProfile,
                    warning -> context.warn(name + ": " + warning),
                    loss -> context.warnIncomplete(name + ": " + loss));
        } catch (IOException e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
        try (feed) {
            Input log = FeedStream.input(name, feed, context);
            if (withProfile) {
                context.readWithProfile(log, feed.recording());
            } else {
                context.read(log);
            }
        }
    }

    private static void follow(Path path, SourceContext context) throws IOException {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            throw new InputException(name + ": is a folder; name the log that is being written");
        }
        Feed feed;
        try {
            feed = name.equals("/dev/stdin") || (Files.exists(path) && !Files.isRegularFile(path))
                    ? new PipeFeed(Input.of(path))
                    : FollowedLog.fromCurrentFile(path, loss -> context.warnIncomplete(name + ": " + loss));
        } catch (IOException e) {
            throw InputException.reading(name, e);
        }
        try (feed) {
            context.read(FeedStream.input(name, feed, context));
        }
    }
}
