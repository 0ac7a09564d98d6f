/** Writes pauses and phases to SQLite. */
module com.example.sqlite {
    requires java.sql;
    requires org.pauselens.api;
    requires org.xerial.sqlitejdbc;

    provides org.pauselens.api.spi.PhaseTimeSink with
            com.example.sqlite.SqliteSink;
    provides org.pauselens.api.spi.PluginActivator with
            com.example.sqlite.DriverActivator;
}
