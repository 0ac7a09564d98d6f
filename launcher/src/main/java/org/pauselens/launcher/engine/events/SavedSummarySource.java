package org.pauselens.launcher.engine.events;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.launcher.engine.providers.SequenceChoice;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.summary.saved.SummaryFile;

/** Opens saved summaries. They hold no events, so only the host can be their source. */
public final class SavedSummarySource implements Source {
    private final Request request;
    private final SequenceChoice sequences;

    public SavedSummarySource(Request request, SequenceChoice sequences) {
        this.request = request;
        this.sequences = sequences;
    }

    @Override
    public String name() {
        return "summary";
    }

    @Override
    public Recognition recognise(byte[] head) {
        return SummaryFile.recognises(head) ? Recognition.CERTAIN : Recognition.NO;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {

        String first = inputs.get(0).name();
        if (!request.sinks().isEmpty() || !request.window().isWhole()) {
            throw new InputException(first + ": a saved summary holds no single pauses to "
                    + (request.sinks().isEmpty() ? "choose by time" : "give to a sink") + "; use the log itself");
        }
        if (request.goalNanos().isPresent() || !request.thresholds().isEmpty()) {
            context.warn(first + ": a saved summary keeps the findings, goal and thresholds that it was saved with");
        }
        List<SequenceProvider> installed = sequences.installed();
        List<SourceContext.Part> parts = new ArrayList<>();
        for (Input input : inputs) {
            parts.add(own -> ((SourceHost) own).results().addSaved(SummaryFile.read(input, installed)));
        }
        context.readEach(parts);
    }
}
