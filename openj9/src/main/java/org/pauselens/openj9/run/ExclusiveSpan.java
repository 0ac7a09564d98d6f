package org.pauselens.openj9.run;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.openj9.xml.Tag;

/** What lies between {@code exclusive-start} and {@code exclusive-end}, which makes one pause. */
final class ExclusiveSpan {
    private static final int MOST_MARKS = 16;
    private static final int OLDEST_AGE = 24;

    /** Servers add the query or the user that a thread is serving to its name, and a report may be shared. */
    private static final Pattern THREADS_TASK = Pattern.compile("((?<=])|,| @@|(?<=^.{48})).*");

    final long line;
    private final @Nullable Timestamp start;
    private final OperationList operations = new OperationList();
    private final CollectionFigures figures = new CollectionFigures();
    private final Set<String> marks = new LinkedHashSet<>();
    private long cycleId = Tag.NONE;
    private long reachingNanos = Tag.NONE;
    private long requestedBytes = Tag.NONE;
    private long tenureAge = Tag.NONE;
    private String lastThread = "";
    private String cause = "";
    private boolean isForTenure;
    private boolean endsMarking;
    private boolean startsMarking;
    private boolean isGlobal;
    private boolean isYoung;
    private boolean isMarkIncrement;
    private boolean isBalanced;
    private boolean isDamaged;

    ExclusiveSpan(long line, @Nullable Timestamp start) {
        this.line = line;
        this.start = start;
    }

    void read(Tag tag) {
        switch (tag.name()) {
            case "response-info" -> {
                reachingNanos = tag.nanos("timems");
                lastThread = THREADS_TASK.matcher(tag.text("lastname")).replaceFirst("");
            }
            case "af-start", "sys-start", "allocation-taxation" -> readCause(tag);
            case "concurrent-global-final", "concurrent-collection-start" -> endsMarking = true;
            case "cycle-start" -> {
                startsMarking |= tag.text("type").equals("global");
                cycleId = isGlobal || isYoung ? cycleId : tag.number("id");
            }
            case "gc-start" -> readStart(tag);
            case "gc-end" -> {
                operations.close();
                figures.end(tag);
            }
            case "mem-info", "mem" -> figures.readMemory(tag);
            case "scavenger-info" -> tenureAge = tag.number("tenureage");
            default -> {
                operations.read(tag);
                readMark(tag);
            }
        }
    }

    void close(String element) {
        switch (element) {
            case "gc-op" -> operations.close();
            case "mem-info", "gc-start", "gc-end" -> figures.closeMemory();
            default -> {}
        }
    }

    /** A lost tag may have been the survivor's size, or a second collection's, so the sizes cannot be trusted. */
    void noteDamage() {
        isDamaged = true;
    }

    private void readCause(Tag tag) {
        String reason = tag.text("reason");
        if (tag.name().equals("af-start")) {
            cause = "Allocation Failure";
            isForTenure = tag.text("type").equals("tenure");
            requestedBytes = tag.number("totalBytesRequested");
        } else if (tag.name().equals("sys-start")) {
            cause = reason.isEmpty() || reason.equals("explicit") ? Causes.SYSTEM_GC : reason;
        } else {
            cause = "Allocation Taxation";
        }
    }

    private void readStart(Tag tag) {
        String type = tag.text("type");
        isGlobal |= type.equals("global") || type.equals("global garbage collect");
        isYoung |= type.equals("scavenge") || type.equals("partial gc");
        isMarkIncrement |= type.equals("global mark phase");
        isBalanced |= type.equals("partial gc") || type.startsWith("global ");
        cycleId = tag.number("contextid") > 0 ? tag.number("contextid") : cycleId;
        figures.start();
    }

    private void readMark(Tag tag) {
        String failure = Names.Mark.CONCURRENT_MODE_FAILURE;
        switch (tag.name()) {
            case "copy-failed" -> {
                markIf(tag.text("type").equals("tenure"), Names.Mark.PROMOTION_FAILED);
                markIf(tag.text("type").equals("nursery"), OpenJ9Names.SURVIVOR_OVERFLOW);
            }
            case "percolate-collect" -> markIf(true, OpenJ9Names.PERCOLATED + tag.text("reason"));
            case "compact-info" -> {
                markIf(!tag.text("reason").isEmpty(), OpenJ9Names.COMPACTED + tag.text("reason"));
                operations.count(OpenJ9Names.REQUESTED_BYTES, requestedBytes);
            }
            case "concurrent-halted" -> markIf(isForTenure, failure);
            case "reason" -> markIf(tag.text("value").equals("insufficient progress made") && !isRequest(), failure);
            case "cycle-continue" ->
                markIf(tag.text("newtype").equals("global garbage collect") && !isRequest(), failure);
            case "allocation-unsatisfied" -> {
                markIf(true, OpenJ9Names.UNSATISFIED);
                operations.countInLast(OpenJ9Names.REFUSED_BYTES, tag.number("bytesRequested"));
            }
            case "warning" ->
                markIf(
                        tag.text("details").startsWith("operation aborted due to insufficient free space"),
                        Names.Mark.EVACUATION_FAILURE);
            default -> {}
        }
    }

    /** A request cuts marking short however well that was going. */
    private boolean isRequest() {
        return OpenJ9Names.isRequest(cause);
    }

    private void markIf(boolean applies, String mark) {
        if (applies && marks.size() < MOST_MARKS) {
            marks.add(mark);
        }
    }

    /** The policy that only could have made this pause, or an empty string. */
    String evidentPolicy() {
        return isBalanced ? OpenJ9Names.BALANCED : figures.hasNursery() ? OpenJ9Names.GENCON : "";
    }

    private String kind() {
        if (endsMarking) {
            return Names.Kind.REMARK;
        } else if (isGlobal) {
            return Names.Kind.FULL;
        } else if (isYoung) {
            return Names.Kind.YOUNG;
        } else if (isMarkIncrement) {
            return OpenJ9Names.MARK_INCREMENT;
        }
        return startsMarking && !isDamaged ? Names.Kind.INITIAL_MARK : OpenJ9Names.OTHER_KIND;
    }

    Pause toPause(long durationNanos) {
        markIf(isYoung && isGlobal, Names.Mark.INCLUDES_YOUNG);
        markIf(endsMarking, Names.Mark.INCLUDES_SWEEP);
        Pause.Builder pause = Pause.builder(kind(), durationNanos).marks(marks).phases(operations.phases());
        if (!isDamaged) {
            figures.describe(pause);
        }
        if (start != null) {
            pause.start(start);
        }
        if (cycleId >= 0) {
            pause.id(cycleId);
        }
        if (!cause.isEmpty()) {
            pause.cause(cause);
        }
        if (tenureAge >= 0 && tenureAge <= OLDEST_AGE) {
            pause.ages(Ages.builder().threshold((int) tenureAge).build());
        }
        return pause.build();
    }

    /** The pause's duration leaves out the time for which threads were being stopped. */
    Optional<Safepoint> toSafepoint(long durationNanos) {
        if (reachingNanos < 0) {
            return Optional.empty();
        }
        Safepoint.Builder stop =
                Safepoint.builder(reachingNanos + durationNanos).reachingNanos(reachingNanos);
        if (start != null) {
            stop.start(start.plusNanos(-reachingNanos));
        }
        return Optional.of((lastThread.isEmpty() ? stop : stop.lastThread(lastThread)).build());
    }
}
