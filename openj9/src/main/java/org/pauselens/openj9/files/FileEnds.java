package org.pauselens.openj9.files;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.openj9.xml.Tag;
import org.pauselens.openj9.xml.TagReader;
import org.pauselens.openj9.xml.TagSink;

/** How one file begins and ends, which tells whether it continues another. */
final class FileEnds implements TagSink {
    private static final Pattern FILE_NUMBER = Pattern.compile("(?<!\\d)\\d{3}(?!\\d)(?=[^/\\\\]*$)|\\.gz$");
    private static final long SLACK_NANOS = 20_000_000;

    final Input input;
    /** Its name without the number of the rotation. */
    final String stem;

    long firstId = Tag.NONE;
    long firstWallNanos = Tag.NONE;
    long lastId = Tag.NONE;
    long pauses;
    private String build = "";
    private long runningDigest;
    private long digest;
    private long lastWallNanos = Tag.NONE;
    private @Nullable Tag firstPause;
    private @Nullable Tag lastPause;

    FileEnds(Input input) {
        this.input = input;
        stem = FILE_NUMBER.matcher(input.name()).replaceAll("");
    }

    /** The host counts what is read through its own streams as progress, so this opens the file itself. */
    void read(SourceContext context, TagSink sink) throws IOException {
        TagReader.read(input.path().map(Input::of).orElse(input), context, sink);
    }

    /** Stands for the times and sizes of its pauses, up to the last that has ended. */
    long digest() {
        return digest;
    }

    @Override
    public void accept(Tag tag) {
        if (tag.name().startsWith("exclusive-") || tag.name().equals("mem-info")) {
            runningDigest = runningDigest * 1_000_003 + tag.attributes().hashCode();
            digest = tag.name().equals("exclusive-end") && tag.form() != Tag.Form.DAMAGED ? runningDigest : digest;
        }
        long id = tag.number("id");
        if (tag.name().equals("verbosegc") && build.isEmpty()) {
            build = tag.text("version");
        } else if (id > 0 && (tag.name().startsWith("exclusive-") || tag.name().equals("initialized"))) {
            lastId = id;
            lastWallNanos = tag.wallNanos();
            if (firstId < 0) {
                firstId = id;
                firstWallNanos = lastWallNanos;
            }
            if (tag.name().equals("exclusive-start")) {
                firstPause = pauses++ == 0 ? tag : firstPause;
                lastPause = tag;
            }
        }
    }

    /** The same for copies of one file: the number, date and interval of its first pause. Empty if it has none. */
    Map<String, String> beginning() {
        return firstPause == null ? Map.of() : firstPause.attributes();
    }

    /** Whether its first interval leads back to the other file's last pause, which proves that they are of one JVM. */
    boolean followsAtOnce(FileEnds earlier) {
        if (firstPause == null || earlier.lastPause == null || firstId <= earlier.lastId) {
            return false;
        }
        long previousNanos = firstPause.wallNanos() - firstPause.nanos("intervalms");
        return Math.abs(previousNanos - earlier.lastPause.wallNanos()) <= SLACK_NANOS;
    }

    /** Whether it can be a later file of the same JVM. Dates may go back where the numbers leave no doubt. */
    boolean mayFollow(FileEnds earlier) {
        return earlier.lastId > 0
                && firstId > earlier.lastId
                && (build.isEmpty() || earlier.build.isEmpty() || build.equals(earlier.build))
                && (firstWallNanos >= earlier.lastWallNanos || firstId == earlier.lastId + 1);
    }
}
