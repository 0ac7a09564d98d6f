package org.pauselens.openj9;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.openj9.files.RotatedSets;
import org.pauselens.openj9.run.VerboseGcReading;
import org.pauselens.openj9.xml.LogHead;

/** The source {@code openj9}: the verbose GC logs of OpenJ9, and of IBM's JDKs since Java 6.26. */
public final class OpenJ9Source implements Source {
    @Override
    public String name() {
        return "openj9";
    }

    @Override
    public String description() {
        return "verbose GC logs of OpenJ9 and IBM Java: plain, rotated, or among a program's output";
    }

    @Override
    public Recognition recognise(byte[] head) {
        return LogHead.isVerboseGc(head) ? Recognition.CERTAIN : Recognition.NO;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        List<List<Input>> sets = RotatedSets.of(inputs, context);
        if (sets.size() == 1) {
            new VerboseGcReading(sets.get(0), context).read();
        } else {
            context.readEach(sets.stream()
                    .<SourceContext.Part>map(set -> own -> new VerboseGcReading(set, own).read())
                    .toList());
        }
    }
}
