package org.pauselens.sources.log.rotation;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LineHasher;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.log.syntax.WrapperClock;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;

/** Fills in a {@link PartSurvey} from the part's lines. */
final class PartSurveyor implements LineSink {
    private static final int FIRST_IDS = 8;

    private final PartSurvey survey;
    private final PartSurvey.Edge head;
    private final PartSurvey.Edge tail;
    private final boolean headOnly;
    private final Landmarks landmarks = new Landmarks();
    private final WrapperClock clock = new WrapperClock();
    private final PlaceReader places = new PlaceReader();
    private final Function<Line, LineStamp> unifiedStamps = Grammar.stampReader(LogFormat.UNIFIED);
    private final Function<Line, LineStamp> legacyStamps = Grammar.stampReader(LogFormat.LEGACY);
    private final LineHasher hasher = new LineHasher();
    private boolean hasOwnClock;
    private boolean isFormatProved;

    PartSurveyor(PartSurvey survey, boolean headOnly) {
        this.survey = survey;
        this.headOnly = headOnly;
        head = survey.head;
        tail = survey.tail;
    }

    @Override
    public boolean isSatisfied() {
        return headOnly && survey.recognised && survey.fingerprints.hasThreePauses();
    }

    @Override
    public void accept(Line line) {
        LogFormat format = line.format();
        LineStamp stamp =
                format == null ? null : (format == LogFormat.UNIFIED ? unifiedStamps : legacyStamps).apply(line);
        if (format == null || stamp == null || isLookAlike(line, format, stamp)) {
            noteOtherLine(line);
        } else {
            noteFormat(line, format, stamp);
            noteJvmLine(line, format, stamp);
        }
        boolean endsPause = landmarks.isMeasured(line, tail.format == null ? LogFormat.LEGACY : tail.format);
        boolean isExcerpt = !survey.opensJvm && (!survey.part.isWholeInput() || head.format == null);
        survey.fingerprints.add(hasher.hashOf(line), places.read(line), endsPause, isExcerpt);
        if (endsPause) {
            survey.exited = false;
            tail.rotated = null;
        } else {
            survey.exited |= landmarks.isExit(line);
        }
    }

    @Override
    public void end() {
        survey.fingerprints.end();
    }

    /** Whether it may well be the program's, whose format and time would keep a JVM's files apart. */
    private boolean isLookAlike(Line line, LogFormat format, LineStamp stamp) {
        if (isFormatProved && !tail.isWrittenLike(format, stamp)) {
            return !Grammar.proves(format, line);
        }
        Timestamp time = stamp.time();
        boolean hasDateAlone = time != null && time.uptimeNanos().isEmpty();
        return format == LogFormat.UNIFIED && stamp.gcId() < 0 && hasDateAlone && !Grammar.recognises(format, line);
    }

    private void noteFormat(Line line, LogFormat format, LineStamp stamp) {
        if (!isFormatProved && Grammar.proves(format, line)) {
            isFormatProved = true;
            if (head.format != null && !(head.isWrittenLike(format, stamp) && tail.isWrittenLike(format, stamp))) {
                forgetLookAlikes();
            }
        }
        survey.recognised = survey.recognised || Grammar.recognises(format, line);
        tail.format = format;
        tail.layout = stamp.layout();
        if (head.format == null) {
            head.format = format;
            head.layout = stamp.layout();
        }
    }

    /** Forgets what look-alikes said of the part's beginning, before a line proved its format. */
    private void forgetLookAlikes() {
        head.format = null;
        head.time = null;
        tail.time = null;
        hasOwnClock = false;
        survey.longestSilenceNanos = 0;
        survey.beginsInside = true;
    }

    private void noteJvmLine(Line line, LogFormat format, LineStamp stamp) {
        if (stamp.gcId() >= 0) {
            noteId(stamp.gcId());
        } else if (landmarks.isBanner(line, format) && !(head.rotated != null && !survey.hasCollections())) {
            survey.opensJvm |= !survey.hasCollections();
            survey.hasBanner = true;
            survey.exited = false;
            survey.lastId = -1;
            tail.collector = -1;
        }
        survey.records += format == LogFormat.LEGACY && landmarks.opensRecord(line) ? 1 : 0;
        tail.pid = stamp.pid();
        if (head.time == null) {
            head.pid = stamp.pid();
        }
        noteTime(stamp.time(), line.wrapperTime());
        if (tail.collector < 0) {
            tail.collector = landmarks.collector(line);
            head.collector =
                    head.collector < 0 && (survey.opensJvm || !survey.hasBanner) ? tail.collector : head.collector;
        }
    }

    private void noteOtherLine(Line line) {
        survey.beginsInside |= head.format == null;
        if (!survey.recognised) {
            survey.recognised = Grammar.recognises(LogFormat.LEGACY, line) || landmarks.isStoppedTime(line);
            survey.hasRecordTail |= landmarks.isTailOfRecord(line);
        }
        if (landmarks.isRotationStart(line) && !survey.hasCollections()) {
            head.rotated = clock.find(line.bytes(), line.start(), line.end());
            head.fileNumber = landmarks.fileNumber(line);
        } else if (landmarks.isRotationEnd(line)) {
            tail.rotated = clock.find(line.bytes(), line.start(), line.end());
            tail.fileNumber = landmarks.fileNumber(line);
        }
    }

    private void noteId(long id) {
        if (survey.firstIds.size() < FIRST_IDS && !survey.firstIds.contains(id)) {
            survey.firstIds.add(id);
        }
        // A step of more than two is a gap within the part, and no measure of what is usual.
        if (survey.lastId >= 0 && id - survey.lastId <= 2) {
            survey.longestIdStep = Math.max(survey.longestIdStep, id - survey.lastId);
        }
        survey.lastId = Math.max(survey.lastId, id);
    }

    private void noteTime(@Nullable Timestamp own, @Nullable Timestamp wrappers) {
        if (own != null && !hasOwnClock) {
            hasOwnClock = true;
            head.time = null;
            tail.time = null;
        }
        Timestamp time = hasOwnClock ? own : wrappers;
        Timestamp previous = tail.time;
        if (time == null) {
            return;
        }
        if (previous == null) {
            head.time = time;
        } else if (Continuation.haveSameClocks(previous, time)) {
            survey.longestSilenceNanos = Math.max(survey.longestSilenceNanos, time.nanos() - previous.nanos());
        } else if (tail.format == LogFormat.LEGACY && Continuation.hasBothClocks(previous)) {
            time = onBothClocks(time, previous);
        } else if (tail.format == LogFormat.LEGACY
                && Continuation.hasBothClocks(time)
                && survey.records <= 1
                && head.time != null) {
            head.time = onBothClocks(head.time, time);
        }
        tail.time = time;
    }

    /** Within a record, a legacy log may write only one of its two stamps. */
    private static Timestamp onBothClocks(Timestamp time, Timestamp reference) {
        return reference.plusNanos(
                time.uptimeNanos().isPresent()
                        ? time.nanos() - reference.nanos()
                        : time.nanos() - reference.epochNanos().orElse(0));
    }
}
