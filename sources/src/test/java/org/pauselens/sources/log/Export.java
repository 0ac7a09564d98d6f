package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ways in which log stores give out a log. */
enum Export {
    PLAIN(rows -> lines(rows, row -> row.text)),
    TIMESTAMPS(rows -> lines(rows, row -> row.iso() + " " + row.text)),
    GREP_WITH_NUMBERS(rows -> lines(rows, row -> row.pod + ".log:" + row.id + ":" + row.text)),
    RANDOM_ID_IN_PREFIX(rows -> lines(rows, row -> row.iso() + " " + row.uuid() + " " + row.pod + " " + row.text)),
    COLOURS(rows ->
            lines(rows, row -> "\u001b[36m" + row.pod + " |\u001b[0m \u001b[1;32m" + row.text + "\u001b[0m\u001b[K")),
    SUFFIX(rows -> lines(rows, row -> row.text + " pod=" + row.pod + " id=" + row.uuid())),
    SUFFIX_AFTER_BAR(rows -> lines(rows, row -> row.iso() + " | " + row.text + " | " + row.pod)),
    RSYSLOG_CARRIAGE_RETURN(rows -> lines(rows, row -> row.iso() + " " + row.pod + " java: " + row.text + "#015")),
    KIBANA_CSV(rows -> "\"@timestamp\",\"_id\",message,\"kubernetes.pod.name\"\r\n"
            + lines(
                    rows,
                    row -> String.join(",", quoted(row.iso()), quoted(row.uuid()), quoted(row.text), quoted(row.pod))
                            + "\r")),
    CSV_QUOTED_WHERE_NEEDED(rows -> "message,time,pod\n"
            + lines(
                    rows,
                    row -> (row.text.matches(".*[,\"].*") ? quoted(row.text) : row.text) + "," + row.iso() + ","
                            + row.pod)),
    CSV_NEVER_QUOTED(rows -> lines(rows, row -> row.iso() + "," + row.pod + "," + row.text + ",prod")),
    CSV_WITH_SEMICOLONS(rows -> lines(rows, row -> row.iso() + ";" + quoted(row.text + "\n") + ";" + row.pod)),
    TSV(rows -> "ts\tline\tpod\n" + lines(rows, row -> row.millis + "\t" + row.text + "\t" + row.pod)),
    LOGFMT(rows -> lines(
            rows,
            row -> "ts=" + row.iso() + " level=info msg=" + json(row.text) + " pod=" + row.pod + " trace="
                    + row.uuid())),
    LOKI_QUERY(rows ->
            rows.stream()
                    .collect(Collectors.groupingBy(Row::pod, LinkedHashMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(stream -> "{\"stream\":{\"pod\":" + json(stream.getKey()) + "},\"values\":["
                            + join(
                                    stream.getValue(),
                                    ",",
                                    row -> "[\"" + row.millis + "000000\"," + json(row.text) + "]")
                            + "]}")
                    .collect(Collectors.joining(
                            ",", "{\"status\":\"success\",\"data\":{\"resultType\":\"streams\",\"result\":[", "]}}"))),
    LOKI_WITH_DOCKER_INSIDE(rows -> lines(
            rows,
            row -> "{\"labels\":{\"pod\":" + json(row.pod) + "},\"line\":"
                    + json("{\"log\":" + json(row.text + "\n") + ",\"stream\":\"stdout\"}") + ",\"timestamp\":"
                    + json(row.iso()) + "}")),
    ELASTICSEARCH(rows -> "{\n  \"took\" : 3,\n  \"hits\" : {\n    \"max_score\" : null,\n    \"hits\" : [\n"
            + join(
                    rows,
                    ",\n",
                    row -> "      {\n        \"_id\" : " + json(row.uuid()) + ",\n        \"_source\" : {\n"
                            + "          \"message\" : " + json(row.text) + ",\n          \"event\" : { \"original\" : "
                            + json(row.text + "\n")
                            + " },\n          \"@timestamp\" : " + json(row.iso())
                            + ",\n          \"host\" : { \"name\" : " + json(row.pod)
                            + " }\n        },\n        \"sort\" : [\n          " + row.millis + "\n        ]\n      }")
            + "\n    ]\n  }\n}\n"),
    ELASTICSEARCH_FIELDS(rows -> "["
            + join(
                    rows,
                    ",",
                    row -> "{\"fields\":{\"pod\":[" + json(row.pod) + "],\"message\":[" + json(row.text)
                            + "],\"@timestamp\":[" + json(row.iso()) + "]}}")
            + "]"),
    SPLUNK(rows -> lines(
            rows,
            row -> "{\"preview\":false,\"offset\":" + row.id + ",\"result\":{\"_raw\":" + json(row.text) + ",\"_time\":"
                    + json(row.iso()) + ",\"host\":" + json(row.pod) + "}}")),
    CLOUDWATCH_INSIGHTS(rows -> "{\"results\": [\n"
            + join(
                    rows,
                    ",\n",
                    row -> "[{\"field\": \"@timestamp\", \"value\": "
                            + json(row.iso().replace('T', ' ').replace("Z", ""))
                            + "},\n{\"field\": \"@message\", \"value\": " + json(row.text)
                            + "},\n{\"field\": \"@logStream\", \"value\": " + json(row.pod)
                            + "},\n{\"field\": \"@ptr\", \"value\": " + json(row.uuid())
                            + "}]")
            + "\n], \"status\": \"Complete\"}"),
    GOOGLE_CLOUD(rows -> "[\n"
            + join(
                    rows,
                    ",\n",
                    row -> "  {\n    \"insertId\": " + json(row.uuid())
                            + ",\n    \"receiveTimestamp\": \"2030-01-01T00:00:00Z\",\n    \"resource\": {\"labels\": {\"pod_name\": "
                            + json(row.pod)
                            + "}},\n    \"textPayload\": " + json(row.text) + ",\n    \"timestamp\": " + json(row.iso())
                            + "\n  }")
            + "\n]\n"),
    DATADOG(rows -> "{\"data\":["
            + join(
                    rows,
                    ",",
                    row -> "{\"attributes\":{\"host\":" + json(row.pod) + ",\"message\":" + json(row.text)
                            + ",\"tags\":[\"env:prod\",\"team:shop\"],\"timestamp\":" + json(row.iso()) + "},\"id\":"
                            + json(row.uuid()) + "}")
            + "]}"),
    DATADOG_WITH_TAGS(rows -> lines(
            rows,
            row -> "{\"timestamp\":" + json(row.iso()) + ",\"message\":" + json(row.text) + ",\"tags\":[\"env:prod\","
                    + json("pod_name:" + row.pod) + "]}")),
    AZURE(rows ->
            "{\"tables\":[{\"columns\":[{\"name\":\"TimeGenerated\",\"type\":\"datetime\"},{\"name\":\"PodName\"},"
                    + "{\"name\":\"LogMessage\"}],\"rows\":["
                    + join(rows, ",", row -> "[" + json(row.iso()) + "," + json(row.pod) + "," + json(row.text) + "]")
                    + "]}]}"),
    JOURNAL_PRETTY(rows -> lines(
            rows,
            row -> "{\n\t\"_CMDLINE\" : \"java -Dpassword=secret\",\n\t\"MESSAGE\" : "
                    + (row.id % 5 == 0 ? Arrays.toString(("\u001b[0m" + row.text).getBytes(UTF_8)) : json(row.text))
                    + ",\n\t\"__REALTIME_TIMESTAMP\" : \"" + row.millis + "000\",\n\t\"_PID\" : \""
                    + row.pod.replaceAll("\\D", "") + "\"\n}")),
    OPEN_TELEMETRY(rows -> lines(
            rows,
            row -> "{\"resourceLogs\":[{\"resource\":{\"attributes\":[{\"key\":\"k8s.pod.name\",\"value\":"
                    + "{\"stringValue\":" + json(row.pod) + "}}]},\"scopeLogs\":[{\"logRecords\":[{\"timeUnixNano\":\""
                    + row.millis
                    + "000000\",\"body\":{\"stringValue\":" + json(row.text) + "}}]}]}]}")),
    JSON_BEHIND_A_PREFIX(rows ->
            lines(rows, row -> row.iso() + "\t" + row.pod + "\t{\"any key\":" + json(row.text) + ",\"n\":1.5e3}")),
    RECORDS_BY_NUMBER(rows -> "{"
            + join(
                    rows,
                    ",",
                    row -> "\"" + row.id + "\":{\"pod\":" + json(row.pod) + ",\"msg\":" + json(row.text) + "}")
            + "}"),
    MARKUP(rows -> lines(rows, row -> row.pod + " <line>" + row.text + "</line>")),
    ARRAY_OF_STRINGS(rows -> "[" + join(rows, ", ", row -> json(row.text)) + "]");

    private static final Pattern DATE = Pattern.compile("\\[?(\\d{4}-\\d\\d-\\d\\dT[\\d:.]{12})");
    private static final Pattern UPTIME = Pattern.compile("(\\d+)\\.(\\d{3})(?:s]|: )");

    /** A line as a store has it, with the time at which it was received. */
    record Row(int id, long millis, String pod, String text) {
        String iso() {
            return DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
                    .format(Instant.ofEpochMilli(millis).atOffset(ZoneOffset.UTC));
        }

        String uuid() {
            return "id" + UUID.nameUUIDFromBytes((pod + id).getBytes(UTF_8));
        }
    }

    private final Function<List<Row>, String> writer;

    Export(Function<List<Row>, String> writer) {
        this.writer = writer;
    }

    String of(List<Row> rows) {
        return writer.apply(rows);
    }

    boolean namesThePod() {
        return this != PLAIN && this != TIMESTAMPS && this != ARRAY_OF_STRINGS;
    }

    boolean hasTimes() {
        return of(List.of(new Row(1, 1_700_000_000_000L, "", ""))).matches("(?s).*(2023-11-14|1700000000000).*");
    }

    /** A log's lines, each received at the latest uptime so far. */
    static List<Row> rowsOf(String log, String pod) {
        List<Row> rows = new ArrayList<>();
        long millis = 0;
        for (String line : log.lines().filter(text -> !text.isBlank()).toList()) {
            Matcher uptime = UPTIME.matcher(line);
            millis = uptime.find() ? Math.max(millis, Long.parseLong(uptime.group(1) + uptime.group(2))) : millis;
            rows.add(new Row(rows.size() + 1, 1_772_366_400_000L + millis, pod, line));
        }
        return rows;
    }

    /** A log's lines, each received at the latest date so far, or else at the first. */
    static List<Row> rowsByDate(String log, String pod) {
        List<Row> rows = new ArrayList<>();
        Matcher first = DATE.matcher(log);
        String date = first.find() ? first.group(1) : "";
        for (String line : log.lines().filter(text -> !text.isBlank()).toList()) {
            Matcher own = DATE.matcher(line);
            date = own.lookingAt() && own.group(1).compareTo(date) > 0 ? own.group(1) : date;
            rows.add(new Row(rows.size() + 1, Instant.parse(date + "Z").toEpochMilli(), pod, line));
        }
        return rows;
    }

    private static String lines(List<Row> rows, Function<Row, String> line) {
        return join(rows, "\n", line) + "\n";
    }

    private static String join(List<Row> rows, String separator, Function<Row, String> text) {
        return rows.stream().map(text).collect(Collectors.joining(separator));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }

    static String json(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace(">", "\\u003e")
                + '"';
    }
}
