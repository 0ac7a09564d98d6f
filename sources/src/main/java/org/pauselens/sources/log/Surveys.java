package org.pauselens.sources.log;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/** Surveys inputs: only their beginnings, where those show that each is a JVM's whole log, and else all of them. */
final class Surveys {
    private Surveys() {}

    static List<Survey> of(List<Input> inputs, SourceContext context) throws IOException {
        List<Survey> surveys = new ArrayList<>();
        for (Input input : inputs) {
            surveys.add(new Survey(input, surveys.size(), true, Set.of()));
        }
        take(surveys, context);
        if (areIndependent(surveys)) {
            return surveys;
        }
        Set<Long> beginnings = new HashSet<>();
        for (Survey survey : surveys) {
            beginnings.add(survey.fingerprints.first());
        }
        List<Survey> again = new ArrayList<>();
        for (Survey survey : surveys) {
            if (survey.isSatisfied()) {
                again.add(new Survey(survey.input, survey.index, false, beginnings));
            }
        }
        take(again, context);
        for (Survey survey : again) {
            surveys.set(survey.index, survey);
        }
        return surveys;
    }

    private static boolean areIndependent(List<Survey> surveys) {
        Set<String> beginnings = new HashSet<>();
        for (Survey survey : surveys) {
            if ((survey.recognised || survey.hasRecordTail || survey.head.format != null)
                    && !(survey.opensJvm && beginnings.add(survey.fingerprints.first() + survey.family.stem()))) {
                return false;
            }
        }
        return true;
    }

    private static void take(List<Survey> surveys, SourceContext context) throws IOException {
        List<SourceContext.Part> parts = new ArrayList<>();
        for (Survey survey : surveys) {
            if (survey.isTaken()) {
                parts.add(partContext -> take(survey, partContext));
            }
        }
        context.readEach(parts);
    }

    private static void take(Survey survey, SourceContext context) throws IOException {
        Unwrapper unwrapper = new Unwrapper(survey);
        LineReader reader = new LineReader(unwrapper, context);
        // The host counts what is read through its own streams as progress, which this is not.
        reader.read(Piece.whole(survey.input.path().map(Input::of).orElse(survey.input)));
        unwrapper.end();
        if (!survey.recognised) {
            survey.refusal = unwrapper.refusal(reader.looksBinary());
        }
    }
}
