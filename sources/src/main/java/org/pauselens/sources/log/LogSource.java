package org.pauselens.sources.log;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** The source {@code log}: HotSpot's GC logs of every age, alone, in rotated sets or inside other output. */
public final class LogSource implements Source {
    private static final int LISTED_STRAYS = 10;

    /** Made by the service loader. */
    public LogSource() {}

    @Override
    public String name() {
        return "log";
    }

    @Override
    public String description() {
        return "HotSpot GC logs, unified or legacy: plain, rotated, or wrapped by a container or journal";
    }

    /** Any bytes may lead up to a log, even NULs; and only reading tells what to say of a file that holds none. */
    @Override
    public Recognition recognise(byte[] head) {
        return Recognition.POSSIBLE;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        if (inputs.size() == 1) {
            new Log(List.of(Piece.whole(inputs.get(0)))).read(context);
            return;
        }
        List<Survey> surveys = Surveys.of(inputs, context);
        if (context.isCancelled()) {
            return;
        }
        Set<String> stemsOfLogs = new HashSet<>();
        for (Survey survey : surveys) {
            if (survey.recognised) {
                stemsOfLogs.add(survey.family.stem());
            }
        }
        List<SourceContext.Part> logs = new ArrayList<>();
        int strays = 0;
        for (List<Piece> pieces : Rotation.arrange(surveys, context)) {
            Piece first = pieces.get(0);
            String refusal = first.refusal();
            if (refusal == null) {
                logs.add(new Log(pieces));
            } else if (refusal.equals(ForeignLogs.BLANK)
                    || stemsOfLogs.contains(FileFamily.of(first.input().name()).stem())) {
                context.warn(first.input().name() + ": skipped: it holds no GC data"); // As one of a set well may.
            } else if (!first.input().isDiscovered() || ++strays <= LISTED_STRAYS) {
                Log.refuse(first.input(), refusal, context);
            } else if (strays == LISTED_STRAYS + 1) {
                context.warn(first.input().name() + ": skipped, as are any further files without GC data");
            }
        }
        context.readEach(logs);
    }
}
