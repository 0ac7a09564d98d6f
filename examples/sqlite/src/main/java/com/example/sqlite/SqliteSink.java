package com.example.sqlite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/** The sink {@code sqlite}: the tables {@code runs}, {@code pauses} and {@code phases} in a new database. */
public final class SqliteSink implements PhaseTimeSink {
    @Override
    public String name() {
        return "sqlite";
    }

    @Override
    public String description() {
        return "runs, pauses and phases as tables of an SQLite database (file=FILE)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("sqlite", "db");
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        return new SqliteSession(Path.of(context.options().allowOnly("file").require("file")));
    }
}
