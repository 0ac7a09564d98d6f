org.pauselens.launcher.cli.commands.ConvertCommand
org.pauselens.launcher.cli.commands.DiffCommand
org.pauselens.launcher.cli.commands.ImageCommand
org.pauselens.launcher.cli.commands.ReportCommand
org.pauselens.launcher.cli.commands.explain.ExplainCommand
org.pauselens.launcher.cli.commands.plugins.PluginsCommand
org.pauselens.launcher.cli.commands.run.RunCommand
org.pauselens.launcher.cli.commands.watch.WatchCommand
