import org.jspecify.annotations.NullMarked;

/** The plugin host, the programmatic API and the command line. */
@NullMarked
module org.pauselens.launcher {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.summary;
    requires jdk.unsupported; // For the signals that "run" passes on.

    exports org.pauselens.launcher;
    exports org.pauselens.launcher.plugin;

    uses org.pauselens.api.spi.PhaseTimeSink;
    uses org.pauselens.api.spi.PluginActivator;
    uses org.pauselens.api.spi.ReportFormat;
    uses org.pauselens.api.spi.Rule;
    uses org.pauselens.api.spi.SequenceProvider;
    uses org.pauselens.api.spi.Source;
    uses org.pauselens.api.spi.TypeSerializer;
}
