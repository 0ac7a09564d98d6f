package org.pauselens.sources.log.lines;

import java.io.IOException;

/** A step that hands lines on to another. All that is no line passes through it, after the lines that it has held. */
public abstract class LineFilter implements LineSink {
    protected final LineSink next;

    protected LineFilter(LineSink next) {
        this.next = next;
    }

    /** Hands on the lines that it has held back. */
    protected void release() throws IOException {}

    @Override
    public void warn(InputWarning warning) {
        next.warn(warning);
    }

    @Override
    public void gap(String where) throws IOException {
        release();
        next.gap(where);
    }

    @Override
    public void idle() throws IOException {
        release();
        next.idle();
    }

    @Override
    public void end() throws IOException {
        release();
        next.end();
    }

    @Override
    public boolean isSatisfied() {
        return next.isSatisfied();
    }
}
