org.pauselens.tuning.command.TuneCommand
