import org.jspecify.annotations.NullMarked;

/**
 * The plugin host, the programmatic API and the command line. Start at {@link org.pauselens.launcher.PauseLens}.
 *
 * @provides org.pauselens.api.spi.Command the built-in commands
 * @provides java.util.spi.ToolProvider the command line, as the tool {@code pauselens}
 * @uses org.pauselens.api.spi.Command for the command line
 * @uses org.pauselens.api.spi.FlagCatalog to check the flags in advice
 * @uses org.pauselens.api.spi.PhaseTimeSink for the sinks that a reading names
 * @uses org.pauselens.api.spi.PluginActivator to start and stop plugins
 * @uses org.pauselens.api.spi.Prescriber for the live set, forecasts and the prescription
 * @uses org.pauselens.api.spi.ReportFormat to write reports and diffs
 * @uses org.pauselens.api.spi.Rule for the findings
 * @uses org.pauselens.api.spi.Section for the sections that plugins add to a report
 * @uses org.pauselens.api.spi.SequenceProvider for the percentiles; {@code loglinear} must be among them
 * @uses org.pauselens.api.spi.Source to read inputs and addresses
 * @uses org.pauselens.api.spi.TypeSerializer to offer them to sinks
 */
@NullMarked
module org.pauselens.launcher {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.summary;
    requires jdk.unsupported; // For the signals that "run" passes on.

    exports org.pauselens.launcher;
    exports org.pauselens.launcher.plugin;

    uses org.pauselens.api.spi.Command;
    uses org.pauselens.api.spi.FlagCatalog;
    uses org.pauselens.api.spi.PhaseTimeSink;
    uses org.pauselens.api.spi.PluginActivator;
    uses org.pauselens.api.spi.Prescriber;
    uses org.pauselens.api.spi.ReportFormat;
    uses org.pauselens.api.spi.Rule;
    uses org.pauselens.api.spi.Section;
    uses org.pauselens.api.spi.SequenceProvider;
    uses org.pauselens.api.spi.Source;
    uses org.pauselens.api.spi.TypeSerializer;

    provides org.pauselens.api.spi.Command with
            org.pauselens.launcher.cli.commands.ConvertCommand,
            org.pauselens.launcher.cli.commands.DiffCommand,
            org.pauselens.launcher.cli.commands.ImageCommand,
            org.pauselens.launcher.cli.commands.ReportCommand,
            org.pauselens.launcher.cli.commands.explain.ExplainCommand,
            org.pauselens.launcher.cli.commands.plugins.PluginsCommand,
            org.pauselens.launcher.cli.commands.run.RunCommand,
            org.pauselens.launcher.cli.commands.watch.WatchCommand;
    provides java.util.spi.ToolProvider with
            org.pauselens.launcher.cli.CommandLineTool;
}
