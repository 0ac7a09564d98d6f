package org.pauselens.sources.log;

import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;

/**
 * Why an input gives no run.
 *
 * @param holdsPauses whether it probably has some all the same, so that a report without it is incomplete
 */
record Refusal(String reason, boolean holdsPauses) {
    /** That of a file with nothing in it, which a rotated set may well hold. */
    static final Refusal BLANK = new Refusal("no HotSpot GC data found: it is blank", false);

    /** Fails for an input that the user named, and warns of one that merely lay in a folder or archive. */
    void report(Input input, SourceContext context) throws InputException {
        if (!input.isDiscovered()) {
            throw new InputException(input.name() + ": " + reason);
        }
        warn(input, context);
    }

    void warn(Input input, SourceContext context) {
        String message = input.name() + ": skipped: " + reason;
        if (holdsPauses) {
            context.warnIncomplete(message);
        } else {
            context.warn(message);
        }
    }
}
