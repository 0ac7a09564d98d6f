package com.example.ranking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.CommandContext;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Report;

/** {@code pauselens worst}: reports on the log with the longest pause, or compares it with the best. */
public final class WorstCommand implements Command {
    private static final CommandOption COMPARE = CommandOption.toggle("--compare", "compare it with the best log");

    @Override
    public String name() {
        return "worst";
    }

    @Override
    public String description() {
        return "report on the log that has the longest pause";
    }

    @Override
    public String operands() {
        return "LOG...";
    }

    @Override
    public List<CommandOption> options() {
        return List.of(COMPARE);
    }

    @Override
    public Set<SharedOptions> sharedOptions() {
        return Set.of(SharedOptions.READING, SharedOptions.OUTPUT);
    }

    @Override
    public int run(CommandContext context) throws IOException {
        List<Report> reports = new ArrayList<>();
        for (String log : context.arguments().operands()) {
            context.showProgress("reading " + log);
            reports.add(context.read(Path.of(log)));
        }
        if (reports.isEmpty()) {
            throw new OptionException("name at least one log");
        }
        reports.sort(Comparator.comparingLong(WorstCommand::longestNanos));
        Report worst = reports.get(reports.size() - 1);
        if (context.arguments().has(COMPARE)) {
            context.write(context.diff(reports.get(0), worst));
        } else {
            context.write(worst);
        }
        return ExitStatus.DONE;
    }

    private static long longestNanos(Report report) {
        return report.runs().stream()
                .flatMap(run -> run.pauses().stream())
                .filter(pauses -> pauses.count() > 0)
                .mapToLong(Distribution::max)
                .max()
                .orElse(0);
    }
}
