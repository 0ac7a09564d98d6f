package org.pauselens.launcher.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Failure;

/** The host, as one thread of a source sees it. */
final class HostContext implements SourceContext {
    private final Job job;
    private final Harvest harvest;
    private final boolean mayFork;
    private final @Nullable Source source;
    private final Handover handover;
    private final List<StartedRun> unfinished = new ArrayList<>();

    HostContext(Job job, Harvest harvest, boolean mayFork) {
        this(job, harvest, mayFork, null, new Handover(false));
    }

    private HostContext(Job job, Harvest harvest, boolean mayFork, @Nullable Source source, Handover handover) {
        this.handover = handover;
        this.job = job;
        this.harvest = harvest;
        this.mayFork = mayFork;
        this.source = source;
    }

    Harvest harvest() {
        return harvest;
    }

    /** Lets a source read, with a context of its own. If it fails, its runs end with what they have. */
    void readWith(@Nullable Source reader, Part part) {
        new HostContext(job, harvest, mayFork, reader, new Handover(false)).guard(part);
    }

    /** Does as {@link #readWith}, for inputs that are all there, so that no event waits long for the next. */
    void readFilesWith(Source reader, Part part) {
        try (Handover toSecondThread = new Handover(mayFork)) {
            new HostContext(job, harvest, mayFork, reader, toSecondThread).guard(part);
        }
    }

    private void guard(Part part) {
        Source reader = source;
        Failure failure = null;
        try {
            part.read(this);
        } catch (Throwable e) {
            if (reader == null) {
                throw new Abort(e);
            }
            job.providers().blame(reader, e);
            failure = job.providers().failed(reader, e);
        }
        for (StartedRun run : List.copyOf(unfinished)) {
            run.endEarly(failure);
        }
    }

    @Override
    public RunListener startRun(Run run) {
        StartedRun started = new StartedRun(Objects.requireNonNull(run, "run"));
        unfinished.add(started);
        return started;
    }

    @Override
    public void warn(String message) {
        harvest.warn(Objects.requireNonNull(message, "message"));
    }

    @Override
    public void warnIncomplete(String message) {
        harvest.warnIncomplete(Objects.requireNonNull(message, "message"));
    }

    @Override
    public boolean isCancelled() {
        return job.isCancelled();
    }

    @Override
    public void read(Input input) throws IOException {
        Router router = new Router(job, this);
        router.add(input);
        router.read();
    }

    @Override
    public void readEach(List<Part> parts) throws IOException {
        if (!mayFork || parts.size() < 2) {
            SourceContext.super.readEach(parts);
            return;
        }
        InOrder.run(parts, this::readApart, harvest::adopt, job::cancel);
    }

    private Harvest readApart(Part part) {
        Harvest own = new Harvest(job.sequences(), false);
        new HostContext(job, own, false).readWith(source, part);
        return own;
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        job.closeAtEnd(resource);
    }

    @Override
    public void advance(long bytes) {
        job.progress().advance(bytes);
    }

    /** Remembers enough of a run to end it for a source that did not. */
    private final class StartedRun extends EventFunnel {
        private final BatchListener target;
        private @Nullable Pipeline pipeline;
        private Run run;

        StartedRun(Run run) {
            this.run = run;
            Window window = job.request().window();
            target =
                    window.isWhole() ? start(run) : new WindowFilter(window, run, this::start, harvest::warnIncomplete);
        }

        private BatchListener start(Run described) {
            Pipeline started = job.start(described, harvest);
            pipeline = started;
            return started;
        }

        @Override
        public void onEvent(Event event) {
            handover.pass(Objects.requireNonNull(event, "event"), target);
        }

        @Override
        public void onWarning(String message) {
            handover.drain();
            target.onWarning(Secrets.withheldFrom(Objects.requireNonNull(message, "message")));
        }

        @Override
        public void onIncomplete(String reason) {
            handover.drain();
            target.onIncomplete(Secrets.withheldFrom(Objects.requireNonNull(reason, "reason")));
        }

        @Override
        public void onUpdate(Run updated) {
            run = Objects.requireNonNull(updated, "run");
            handover.drain();
            target.onUpdate(updated);
        }

        @Override
        public void onEnd(Run last) {
            run = Objects.requireNonNull(last, "run");
            unfinished.remove(this);
            handover.drain();
            target.onEnd(last);
        }

        void endEarly(@Nullable Failure failure) {
            handover.drain();
            if (pipeline != null && failure != null) {
                pipeline.markIncomplete(failure);
                pipeline.onIncomplete("its source failed, so the rest of the run is missing");
            }
            onEnd(run);
        }
    }
}
