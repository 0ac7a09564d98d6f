package org.pauselens.reports.formats.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.formats.json.Json;

/** What the script needs for a run's timeline. It is written last, into the room that the rest of the page leaves. */
final class TimelineData {
    private static final int MOST_ENTRIES = 1 << 17;

    /** Less would be no chart, so the rest of the page must then give way. */
    private static final int LEAST_ENTRIES = 1 << 9;

    private final RunSummary run;
    private final EventList events;

    private TimelineData(RunSummary run, EventList events) {
        this.run = run;
        this.events = events;
    }

    static Optional<TimelineData> of(RunSummary run) {
        return run.events().or(() -> run.timeline().map(SlotEvents::new)).map(events -> new TimelineData(run, events));
    }

    /** The markup of them all, with as many entries each as fit into so many bytes. */
    static String markup(List<TimelineData> timelines, long roomBytes) {
        int entries = roomBytes > 0 ? MOST_ENTRIES : LEAST_ENTRIES;
        while (true) {
            StringBuilder markup = new StringBuilder();
            for (int i = 0; i < timelines.size(); i++) {
                markup.append("<script type=\"application/json\" id=\"events-")
                        .append(i + 1)
                        .append("\">");
                timelines.get(i).write(new Json(markup), entries);
                markup.append("</script>\n");
            }
            if (entries <= LEAST_ENTRIES || markup.toString().getBytes(UTF_8).length <= roomBytes) {
                return markup.toString();
            }
            entries /= 2;
        }
    }

    private void write(Json json, int mostEntries) {
        Timestamp start = events.start();
        json.object()
                .oneLine()
                .key("startMs")
                .millis(start.nanos())
                .key("durationMs")
                .millis(events.durationNanos());
        json.key("isUptime")
                .flag(start.uptimeNanos().isPresent())
                .key("hasDates")
                .flag(start.epochNanos().isPresent());
        json.key("hasOffset").flag(start.isOffsetKnown());
        json.key("clockLead")
                .number(TrackColumns.clockLeadMillis(start))
                .key("offset")
                .number(TrackColumns.offsetMinutes(start));
        json.key("hasSlotsOnly").flag(run.events().isEmpty());
        json.key("showsPauses").flag(run.pauses().isPresent());
        json.key("goalMs").millis(run.goalNanos());
        json.key("liveSet")
                .orNull(
                        run.liveSet(),
                        (out, live) -> out.object()
                                .key("bytes")
                                .number(live.bytes())
                                .key("isUpperBound")
                                .flag(live.isUpperBound())
                                .end());
        json.key("episodes")
                .array(
                        run.episodes(),
                        (out, episode) -> out.array()
                                .millis(episode.start().nanos())
                                .millis(episode.durationNanos())
                                .end());
        EventList shown = events.thinnedTo(mostEntries);
        json.key("tracks").object();
        for (EventList.Track track : EventList.Track.values()) {
            TrackColumns columns = new TrackColumns();
            shown.entries(track).forEach(columns::add);
            json.key(track.name().toLowerCase(Locale.ROOT))
                    .object()
                    .key("slotMs")
                    .millis(shown.slotNanos(track));
            columns.write(json, ChartData::name);
            json.end();
        }
        json.end().end();
    }
}
