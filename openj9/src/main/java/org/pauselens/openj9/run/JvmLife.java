package org.pauselens.openj9.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.openj9.xml.Tag;

/** Turns the tags of one JVM into its run. */
final class JvmLife {
    final HeaderFacts facts;
    final LazyRun output;
    private final IntervalClock clock = new IntervalClock();
    private final ConcurrentCycles cycles;
    private @Nullable ExclusiveSpan span;
    private @Nullable Timestamp last;
    private String file = "";
    private long highestId;
    private long stopId;
    private boolean isInHeader;
    private boolean hasLostStart;
    private boolean hasSkippedIds;
    private boolean hasFirst;

    JvmLife(SourceContext context, String name, String build) {
        facts = new HeaderFacts(name, build);
        output = new LazyRun(context, facts);
        cycles = new ConcurrentCycles(output::event);
    }

    /** Sets the words with which warnings name the file. */
    void enterFile(String words) {
        file = words;
    }

    /** Whether a header or a pause has a number that this JVM has used up, and so is another's. */
    boolean isPast(Tag tag) {
        return tag.number("id") > 0 && tag.number("id") <= stopId;
    }

    /** Whether there is a header or an event to report. */
    boolean isKnown() {
        return stopId > 0 || output.hasStarted();
    }

    void accept(Tag tag) {
        if (tag.form() == Tag.Form.CLOSING) {
            close(tag.name());
        } else if (tag.form() == Tag.Form.DAMAGED) {
            noteDamage(tag);
        } else {
            // A pause takes two numbers at least.
            hasSkippedIds |= span == null && highestId > 0 && tag.number("id") > highestId + 2;
            highestId = Math.max(highestId, tag.number("id"));
            read(tag);
        }
    }

    private void close(String element) {
        if (element.equals("concurrent-end")) {
            cycles.leavePartEnd();
        } else if (element.equals("vmargs") && isInHeader) {
            facts.endArguments();
        } else if (element.equals("initialized")) {
            isInHeader = false;
            output.update();
        } else if (span != null) {
            span.close(element);
        }
    }

    private void noteDamage(Tag tag) {
        if (span != null) {
            span.noteDamage();
            output.warn(
                    place(tag.line()) + "cannot read <" + tag.name() + ">, so this pause has no sizes or CPU times");
        } else if (tag.name().equals("exclusive-start")
                || (isInHeader && !tag.name().equals("vmarg"))) {
            output.warn(place(tag.line()) + "cannot read <" + tag.name() + ">");
        }
    }

    private void read(Tag tag) {
        switch (tag.name()) {
            case "initialized" -> startHeader(tag);
            case "attribute", "vmargs", "vmarg" -> readHeader(tag);
            case "exclusive-start" -> startPause(tag);
            case "exclusive-end" -> endPause(tag);
            case "kickoff" -> cycles.kickoff(tag);
            case "concurrent-start" -> cycles.startPart(tag, clock.latest());
            case "concurrent-end" -> cycles.enterPartEnd(tag);
            default -> readWork(tag);
        }
    }

    private void startHeader(Tag tag) {
        isInHeader = true;
        if (tag.number("id") == 1) {
            clock.startJvm(tag);
            reach(clock.latest());
        }
        stopId = Math.max(1, tag.number("id"));
    }

    private void readHeader(Tag tag) {
        if (!isInHeader) {
            return;
        }
        switch (tag.name()) {
            case "attribute" -> facts.readAttribute(tag);
            case "vmargs" -> facts.startArguments();
            default -> facts.readArgument(tag);
        }
    }

    private void readWork(Tag tag) {
        String name = tag.name();
        if (name.equals("warning") && !tag.text("details").isEmpty()) {
            notice(tag);
        }
        if (name.equals("gc-start") || name.equals("gc-end")) {
            cycles.leavePartEnd();
        }
        if (cycles.isInPartEnd()) {
            if (name.equals("gc-op")) {
                cycles.readOperation(tag);
            }
        } else if (span != null) {
            span.read(tag);
            if (name.equals("cycle-start")) {
                cycles.start(tag, stopId, clock.latest());
            } else if (name.equals("cycle-end")) {
                cycles.end(tag, stopId, clock.latest());
            }
        }
    }

    private void notice(Tag tag) {
        Notice.Builder notice = Notice.builder(tag.text("details"));
        Timestamp now = span == null ? last : clock.latest();
        output.event((now == null ? notice : notice.start(now)).build());
        if (tag.text("details").startsWith("clock error detected")) {
            output.warn(place(tag.line()) + "the JVM saw its clock go back, and printed the next time as 0");
        }
    }

    private void startPause(Tag tag) {
        isInHeader = false;
        cycles.leavePartEnd();
        boolean followsOpenPause = span != null;
        if (span != null) {
            output.warnIncomplete(place(span.line) + "this pause has no end, and is left out of the figures");
        }
        // Unknown elements take numbers too, so the clocks must agree that something is missing.
        boolean followsGap = (hasSkippedIds || followsOpenPause) && clock.hasLeapt(tag);
        Timestamp start = clock.advance(tag, followsGap || hasLostStart);
        if (followsGap && !hasLostStart && last != null && start != null) {
            long nanos = Math.max(0, start.nanos() - last.nanos());
            output.warn(
                    place(tag.line()) + "gap: " + Amounts.duration(nanos) + " of the log are missing before this line");
            output.event(Gap.builder().start(last).durationNanos(nanos).build());
        }
        hasSkippedIds = false;
        hasLostStart = false;
        stopId = tag.number("id") > 0 ? tag.number("id") : stopId + 1;
        span = new ExclusiveSpan(tag.line(), start);
    }

    private void endPause(Tag tag) {
        cycles.leavePartEnd();
        ExclusiveSpan ended = span;
        span = null;
        long nanos = tag.nanos("durationms");
        if (ended == null && !isKnown()) {
            output.warn(place(tag.line()) + "the log begins inside a pause, which is left out of the figures");
        } else if (ended == null || nanos < 0) {
            hasLostStart = ended == null;
            output.warnIncomplete(place(tag.line()) + "cannot read this pause, which is left out of the figures");
        } else {
            Pause pause = ended.toPause(nanos);
            reach(pause.start().orElse(null));
            if (facts.learnPolicy(ended.evidentPolicy())) {
                output.update();
            }
            output.event(pause);
            ended.toSafepoint(nanos).ifPresent(output::event);
            reach(pause.start().map(start -> start.plusNanos(nanos)).orElse(null));
        }
    }

    private void reach(@Nullable Timestamp moment) {
        if (moment == null) {
            return;
        }
        if (!hasFirst) {
            hasFirst = true;
            facts.run().first(moment);
        }
        last = moment;
    }

    private String place(long line) {
        return file + "line " + line + ": ";
    }

    void end() {
        if (span != null) {
            output.warn(place(span.line) + "the log is cut off in this pause, which is left out of the figures");
        } else if (isInHeader) {
            output.warn("the log is cut off in its header");
        }
        if (last != null) {
            facts.run().last(last);
        }
        output.end();
    }
}
