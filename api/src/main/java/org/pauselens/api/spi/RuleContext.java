package org.pauselens.api.spi;

import java.util.OptionalLong;
import org.pauselens.api.event.Run;

/** The user's settings, as a {@link Rule} sees them. */
public interface RuleContext {
    /** {@return the value in force for one of the rule's thresholds, in the unit of its {@link Quantity}} */
    double value(Threshold threshold);

    /** {@return the pause goal that the user gave} */
    OptionalLong goalNanos();

    /** {@return what is known about the run at its start; the summary may know more} */
    Run run();
}
