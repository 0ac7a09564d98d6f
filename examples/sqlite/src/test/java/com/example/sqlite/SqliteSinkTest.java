package com.example.sqlite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.testkit.PhaseTimeSinkContract;
import org.pauselens.testkit.SampleRun;

class SqliteSinkTest extends PhaseTimeSinkContract {
    @Override
    protected PhaseTimeSink provider() {
        return new SqliteSink();
    }

    @Test
    void writesARowForEachPauseAndPhase(@TempDir Path folder) throws IOException, SQLException {
        try (PhaseTimeSink.Session session = provider().open(SinkContext.standalone(options(folder)))) {
            SampleRun.AWKWARD.feed(session.startRun(SampleRun.AWKWARD.run()));
            SampleRun.BARE.feed(session.startRun(SampleRun.BARE.run()));
            session.finish();
        }

        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("output"))) {
            assertEquals(
                    "61 900.0", ask(database, "SELECT count(*) || ' ' || max(duration_ms) FROM pauses WHERE run = 1"));
            assertEquals("60", ask(database, "SELECT count(*) FROM pauses WHERE run = 2 AND uptime_ms IS NULL"));
            assertEquals(
                    "Object Copy " + SampleRun.AWKWARD_TEXT,
                    ask(database, "SELECT name FROM phases WHERE parent = 1 AND slowest_worker_ms = 4"));
        }
    }

    private static String ask(Connection database, String query) throws SQLException {
        try (ResultSet answer = database.createStatement().executeQuery(query)) {
            return answer.next() ? answer.getString(1) : "no row";
        }
    }
}
