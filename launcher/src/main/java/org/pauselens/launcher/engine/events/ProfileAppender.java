package org.pauselens.launcher.engine.events;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;

/** Adds the profile of a recording, which is known to be of the same JVM, to a log's run when that ends. */
final class ProfileAppender extends RunRelay {
    private final RunListener next;
    private final SourceHost host;
    private final Input recording;

    ProfileAppender(RunListener next, SourceHost host, Input recording) {
        super(next);
        this.next = next;
        this.host = host;
        this.recording = recording;
    }

    @Override
    public void onEnd(Run run) {
        Run joined = run;
        try {
            for (Map.Entry<Source, List<Input>> route :
                    host.route(List.of(recording)).entrySet()) {
                joined = new ProfileReplay(host, next, 0, UnaryOperator.identity())
                        .addTo(run, route.getKey(), route.getValue());
            }
        } catch (IOException e) {
            ProfileReplay.warnUnreadable(next, e);
        }
        super.onEnd(joined);
    }
}
