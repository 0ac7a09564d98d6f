package com.example.embedding;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

/** Common uses of the programmatic API. */
final class Recipes {
    private Recipes() {}

    static void printFindings(Path log, PrintStream out) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            for (RunSummary run : lens.read(log).runs()) {
                run.findings().forEach(finding -> out.println(finding.message()));
            }
        }
    }

    static String pageOfSteadyState(PauseLens lens, InputStream upload, Path csv) throws IOException {
        Report report = lens.analysis()
                .input("upload", upload)
                .from("2s")
                .goal(Duration.ofMillis(5))
                .sink("csv", Options.of("file", csv.toString()))
                .run();
        return lens.format(report, "html");
    }

    static List<Pause> pausesOver(PauseLens lens, Path log, Duration limit) throws IOException {
        List<Pause> slow = new ArrayList<>();
        RunListener listener = new RunListener() {
            @Override
            public void onPause(Pause pause) {
                if (pause.durationNanos() > limit.toNanos()) {
                    slow.add(pause);
                }
            }
        };
        lens.analysis().input(log).listener(run -> listener).withoutRules().run();
        return slow;
    }

    static Report ofOwnPauses(PauseLens lens, List<Pause> pauses) throws IOException {
        return lens.analysis()
                .events(context -> {
                    Run run = Run.builder("compactor").build();
                    RunListener listener = context.startRun(run);
                    pauses.forEach(listener::onEvent);
                    listener.onEnd(run);
                })
                .run();
    }
}
