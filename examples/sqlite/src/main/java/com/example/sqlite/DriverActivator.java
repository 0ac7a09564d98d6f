package com.example.sqlite;

import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.pauselens.api.spi.PluginActivator;
import org.sqlite.JDBC;

/** A JDBC driver registers itself with the JDK, which would keep the plugin loaded for ever. */
public final class DriverActivator implements PluginActivator {
    @Override
    public void stop() throws SQLException {
        // The driver registers when first used; if that happened below, the list would miss it.
        JDBC.isValidURL("");
        for (Driver driver : DriverManager.drivers().toList()) {
            if (driver instanceof JDBC) {
                DriverManager.deregisterDriver(driver);
            }
        }
    }
}
