package org.pauselens.sources.log.records;

import java.io.IOException;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.WrapperClock;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Opens the records of a Kubernetes container runtime, {@code TIME stdout F text}, where {@code P} marks a part. */
final class CriRecords extends LineFilter {
    private static final Token STDOUT = Token.of(" stdout ");
    private static final Token STDERR = Token.of(" stderr ");

    private final ByteCursor cursor = new ByteCursor();
    private final WrapperClock clock = new WrapperClock();
    private final MessageLines out;
    private final MessageLines err;

    private boolean hasOpenedAny;

    CriRecords(LineSink next) {
        super(next);
        out = new MessageLines(next);
        err = new MessageLines(next);
    }

    boolean hasOpenedAny() {
        return hasOpenedAny;
    }

    @Override
    public void accept(Line line) throws IOException {
        if (!ByteCursor.isDigit(line.firstByte()) || line.isFragment() || !open(line)) {
            next.accept(line);
        }
    }

    private boolean open(Line line) throws IOException {
        int timeEnd = DateReader.isAtDate(cursor.reset(line)) ? cursor.indexOf(' ') : -1;
        if (timeEnd < 0) {
            return false;
        }
        cursor.moveTo(timeEnd);
        MessageLines message = cursor.take(STDOUT) ? out : cursor.take(STDERR) ? err : null;
        boolean isPart = cursor.take('P');
        if (message == null || !(isPart || cursor.take('F')) || !(cursor.take(' ') || cursor.atEnd())) {
            return false;
        }
        hasOpenedAny = true;
        message.begin(line, clock.find(line.bytes(), line.start(), timeEnd), "", "");
        message.append(line.bytes(), cursor.position(), line.end());
        if (!isPart) {
            message.deliver(line.terminated());
        }
        return true;
    }

    @Override
    public void end() throws IOException {
        out.deliver(false);
        err.deliver(false);
        super.end();
    }
}
