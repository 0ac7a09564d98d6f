package org.pauselens.benchmarks.advice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.benchmarks.logs.TimedRun;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/** Runs {@code samples/findings/Workload.java} on a real JVM, and reads its log. */
public final class WorkloadRunner {
    private final PauseLens lens;
    private final Path folder;

    /** Compiles the workload into the folder, which also keeps the logs. */
    public WorkloadRunner(PauseLens lens, Path folder) throws IOException, InterruptedException {
        this.lens = lens;
        this.folder = Files.createDirectories(folder);
        String javac = System.getProperty("java.home") + "/bin/javac";
        TimedRun.of(List.of(javac, "--release", "8", "-d", folder.toString(), "samples/findings/Workload.java"));
    }

    /** Throws if the JVM does not start. */
    ObservedRun run(Provocation provocation, List<String> flags) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, provocation.rule() + "-", ".log");
        TimedRun process = TimedRun.of(command(provocation, flags, log));
        List<Pause> pauses = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        RunListener keeper = new RunListener() {
            @Override
            public void onPause(Pause pause) {
                pauses.add(pause);
            }

            @Override
            public void onNotice(Notice notice) {
                notices.add(notice);
            }
        };
        RunSummary summary =
                read(provocation, log, lens.analysis().jvmArguments(flags).listener(run -> keeper));
        return new ObservedRun(
                provocation.rule(), process, summary, read(provocation, log, lens.analysis()), pauses, notices);
    }

    private List<String> command(Provocation provocation, List<String> flags, Path log) {
        List<String> command = new ArrayList<>();
        if (!provocation.cpus().equals("all")) {
            command.addAll(List.of("taskset", "-c", "0-" + (Integer.parseInt(provocation.cpus()) - 1)));
        }
        command.add(provocation.jdkHome().orElseThrow() + "/bin/java");
        if (provocation.jdk() <= 8) {
            command.addAll(List.of("-Xloggc:" + log, "-XX:+PrintGCDetails"));
            command.addAll(List.of("-XX:+PrintTenuringDistribution", "-XX:+PrintGCApplicationStoppedTime"));
        } else {
            command.add("-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint:file=\"" + log + "\"::filecount=0");
        }
        command.addAll(flags);
        command.addAll(List.of("-cp", folder.toString(), "Workload"));
        command.addAll(provocation.workload());
        return command;
    }

    private static RunSummary read(Provocation provocation, Path log, Analysis analysis) throws IOException {
        provocation.goal().ifPresent(analysis::goal);
        return analysis.input(log).run().runs().get(0);
    }
}
