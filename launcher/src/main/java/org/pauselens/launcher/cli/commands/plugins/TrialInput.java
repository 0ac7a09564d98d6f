package org.pauselens.launcher.cli.commands.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/** What providers are tried on: a short G1 log, and a run whose pauses have a duration and nothing else. */
final class TrialInput {
    private static final byte[] LOG = """
            [0.010s][info][gc] Using G1
            [1.000s][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [1.004s][info][gc,phases] GC(0)   Pre Evacuate Collection Set: 0.1ms
            [1.004s][info][gc,phases] GC(0)   Evacuate Collection Set: 3.5ms
            [1.004s][info][gc,phases] GC(0)   Post Evacuate Collection Set: 0.3ms
            [1.004s][info][gc,phases] GC(0)   Other: 0.1ms
            [1.004s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->4M(256M) 4.000ms
            [1.004s][info][gc,cpu] GC(0) User=0.01s Sys=0.00s Real=0.00s
            [2.000s][info][gc,start] GC(1) Pause Young (Normal) (G1 Evacuation Pause)
            [2.009s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 64M->12M(256M) 9.000ms
            [3.000s][info][gc,start] GC(2) Pause Full (System.gc())
            [3.250s][info][gc] GC(2) Pause Full (System.gc()) 40M->8M(256M) 250.000ms
            """.getBytes(UTF_8);

    private TrialInput() {}

    static Input log() {
        return Input.of("trial.log", () -> new ByteArrayInputStream(LOG));
    }

    /** First bytes that a source may be shown: as few and as many as there can be, and text. */
    static List<byte[]> heads() {
        return List.of(new byte[] {'['}, new byte[4096], LOG.clone());
    }

    static void bareRun(SourceContext context) {
        Run run = Run.builder("a run without timestamps").pausesLogged(true).build();
        RunListener listener = context.startRun(run);
        listener.onEvent(Pause.builder("Young", 2_000_000).build());
        listener.onEvent(Pause.builder("Young", 7_000_000).build());
        listener.onEnd(run);
    }
}
