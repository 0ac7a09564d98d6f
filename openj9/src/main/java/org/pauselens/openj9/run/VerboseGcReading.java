package org.pauselens.openj9.run;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.openj9.xml.Tag;
import org.pauselens.openj9.xml.TagReader;

/** Reads files that continue each other as one stream of tags, and starts a run for each JVM in it. */
public final class VerboseGcReading {
    private static final int MOST_RUNS = 10_000;

    private final SourceContext context;
    private final List<Input> files;
    private final String name;
    private Input file;
    private JvmLife jvm;
    private String build = "";
    private @Nullable Tag previous;
    private boolean hasRoot;
    private int runs;

    /** A log of a kind that is not read. */
    private static final class UnreadKind extends RuntimeException {
        private static final long serialVersionUID = 1;

        UnreadKind(String reason) {
            super(reason);
        }
    }

    public VerboseGcReading(List<Input> files, SourceContext context) {
        this.context = context;
        this.files = files;
        file = files.get(0);
        name = file.name() + (files.size() == 1 ? "" : " and " + (files.size() - 1) + " more");
        jvm = new JvmLife(context, name, build);
    }

    public void read() throws IOException {
        try {
            for (Input next : files) {
                file = next;
                jvm.enterFile(fileWords());
                if (!context.isCancelled() && !TagReader.read(file, context, this::accept)) {
                    jvm.output.warnIncomplete(fileWords() + "the compressed data is cut off");
                }
            }
        } catch (UnreadKind e) {
            if (jvm.output.hasStarted()) {
                jvm.end();
            }
            refuse(String.valueOf(e.getMessage()));
            return;
        }
        endRun();
        if (runs == 0 && !context.isCancelled()) {
            refuse("it begins like a log of OpenJ9, but has no header or pause that can be read; each tag must be"
                    + " on one line, as the JVM wrote it");
        }
    }

    private String fileWords() {
        return files.size() == 1 ? "" : file.name() + ", ";
    }

    private void refuse(String reason) throws InputException {
        if (!file.isDiscovered()) {
            throw new InputException(file.name() + ": " + reason);
        }
        context.warnIncomplete(file.name() + ": skipped: " + reason);
    }

    private void accept(Tag tag) throws InputException {
        if (tag.form() == Tag.Form.OPENING || tag.form() == Tag.Form.EMPTY) {
            if (repeatsPrevious(tag)) {
                return;
            }
            checkKind(tag);
            if (tag.name().equals("verbosegc")) {
                build = tag.text("version");
                hasRoot = true;
            } else if (tag.name().equals("initialized") || tag.name().equals("exclusive-start")) {
                chooseJvm(tag);
            }
        }
        jvm.accept(tag);
    }

    /** A log that was collected twice over has each line twice. */
    private boolean repeatsPrevious(Tag tag) {
        Tag before = previous;
        previous = tag;
        return before != null
                && before.name().equals(tag.name())
                && before.attributes().equals(tag.attributes());
    }

    private void checkKind(Tag tag) {
        boolean isOld = switch (tag.name()) {
            case "af", "sys", "con", "gc" -> tag.attributes().containsKey("intervalms");
            default -> false;
        };
        if (isOld && !tag.text("type").equals("heartbeat")) {
            throw new UnreadKind("a GC log in the old format of IBM J9 (J9 2.4, or -Xgc:verboseFormat=deprecated),"
                    + " which cannot be read");
        }
        if (tag.name().equals("trigger-start")
                || tag.text("type").equals("heartbeat")
                || (tag.text("name").equals("gcPolicy") && tag.text("value").contains("metronome"))) {
            throw new UnreadKind("a GC log of OpenJ9's metronome policy, which cannot be read: it sums up its pauses");
        }
    }

    private void chooseJvm(Tag tag) throws InputException {
        boolean isFirstAfterRoot = hasRoot && !jvm.isKnown();
        hasRoot = false;
        if (isFirstAfterRoot || jvm.isPast(tag)) {
            endRun();
            jvm = new JvmLife(context, name, build);
            jvm.enterFile(fileWords());
        }
    }

    private void endRun() throws InputException {
        if (!jvm.isKnown()) {
            return;
        }
        jvm.end();
        if (++runs > MOST_RUNS) {
            throw new InputException(name + ": more than " + MOST_RUNS + " runs, which is the limit; split the file");
        }
    }
}
