package com.example.sqlite;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.OptionalLong;
import java.util.Properties;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkerValues;
import org.sqlite.JDBC;

/** The database. What the input did not say is NULL. */
final class Tables {
    private static final String SCHEMA = """
            CREATE TABLE runs (id INTEGER PRIMARY KEY, name TEXT NOT NULL, collector TEXT, jdk TEXT);
            CREATE TABLE pauses (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, gc_id INTEGER,
                kind TEXT NOT NULL, cause TEXT, uptime_ms REAL, duration_ms REAL NOT NULL,
                heap_before_bytes INTEGER, heap_after_bytes INTEGER);
            CREATE TABLE phases (id INTEGER PRIMARY KEY, pause INTEGER NOT NULL REFERENCES pauses,
                parent INTEGER REFERENCES phases, name TEXT NOT NULL, duration_ms REAL NOT NULL,
                workers INTEGER, slowest_worker_ms REAL);
            """;

    private final Connection connection;
    private final PreparedStatement runs;
    private final PreparedStatement pauses;
    private final PreparedStatement phases;
    private long runId;
    private long pauseId;
    private long phaseId;

    Tables(Path file) throws SQLException {
        // DriverManager looks for drivers on the host's class path, not in plugins.
        connection = JDBC.createConnection("jdbc:sqlite:" + file.toUri(), new Properties());
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(SCHEMA);
        }
        runs = connection.prepareStatement("INSERT INTO runs VALUES (?, ?, ?, ?)");
        pauses = connection.prepareStatement("INSERT INTO pauses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
        phases = connection.prepareStatement("INSERT INTO phases VALUES (?, ?, ?, ?, ?, ?, ?)");
    }

    long nextRunId() {
        return ++runId;
    }

    void addRun(long id, Run run) throws SQLException {
        insert(
                runs,
                id,
                run.name(),
                run.collector().orElse(null),
                run.jdkVersion().orElse(null));
    }

    void addPause(long run, Pause pause) throws SQLException {
        OptionalLong uptimeNanos = pause.start().map(Timestamp::uptimeNanos).orElse(OptionalLong.empty());
        insert(
                pauses,
                ++pauseId,
                run,
                pause.id().isPresent() ? pause.id().getAsLong() : null,
                pause.kind(),
                pause.cause().orElse(null),
                uptimeNanos.isPresent() ? millis(uptimeNanos.getAsLong()) : null,
                millis(pause.durationNanos()),
                pause.heap().map(Occupancy::beforeBytes).orElse(null),
                pause.heap().map(Occupancy::afterBytes).orElse(null));
        addPhases(null, pause.phases());
    }

    void commit() throws SQLException {
        connection.commit();
    }

    void close() throws SQLException {
        connection.close();
    }

    private void addPhases(Long parent, List<Phase> children) throws SQLException {
        for (Phase phase : children) {
            // The times at which workers started and ended are no durations.
            if (!phase.isTimestamp()) {
                long id = ++phaseId;
                insert(
                        phases,
                        id,
                        pauseId,
                        parent,
                        phase.name(),
                        millis(phase.durationNanos()),
                        phase.workers().map(WorkerValues::workers).orElse(null),
                        phase.workers().map(workers -> millis(workers.max())).orElse(null));
                addPhases(id, phase.children());
            }
        }
    }

    private static void insert(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        statement.executeUpdate();
    }

    private static double millis(long nanos) {
        return nanos / 1e6;
    }
}
