package com.example.sqlite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;

/** Fills a temporary database and publishes it at the end, so that a failed reading damages no earlier one. */
final class SqliteSession implements PhaseTimeSink.Session {
    private final Path target;
    private final OutputFile output;
    private Path draft;
    private Tables tables;

    SqliteSession(Path target) throws IOException {
        this.target = target;
        this.output = OutputFile.create(target);
    }

    @Override
    public RunListener startRun(Run run) throws IOException {
        Tables into = tables();
        long runId = into.nextRunId();
        return new RunListener() {
            @Override
            public void onPause(Pause pause) {
                try {
                    into.addPause(runId, pause);
                } catch (SQLException e) {
                    throw new UncheckedIOException(cannotWrite(e));
                }
            }

            @Override
            public void onEnd(Run last) {
                try {
                    into.addRun(runId, last);
                } catch (SQLException e) {
                    throw new UncheckedIOException(cannotWrite(e));
                }
            }
        };
    }

    @Override
    public void finish() throws IOException {
        try {
            tables().commit();
        } catch (SQLException e) {
            throw cannotWrite(e);
        }
        Files.copy(draft, output.stream());
        output.commit();
    }

    @Override
    public void close() throws IOException {
        try (output) {
            if (tables != null) {
                tables.close();
            }
        } catch (SQLException e) {
            throw cannotWrite(e);
        } finally {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        }
    }

    private Tables tables() throws IOException {
        if (tables == null) {
            draft = Files.createTempFile("pauses", ".sqlite");
            try {
                tables = new Tables(draft);
            } catch (SQLException e) {
                throw cannotWrite(e);
            }
        }
        return tables;
    }

    private IOException cannotWrite(SQLException cause) {
        return new IOException(target + ": cannot be written: " + cause.getMessage(), cause);
    }
}
