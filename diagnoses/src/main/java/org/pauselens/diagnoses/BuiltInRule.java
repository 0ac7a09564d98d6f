package org.pauselens.diagnoses;

import java.util.List;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Threshold;

/** A rule with a fixed name, description and list of thresholds. */
abstract class BuiltInRule implements Rule {
    private final String name;
    private final String description;
    private final List<Threshold> thresholds;

    BuiltInRule(String name, String description, Threshold... thresholds) {
        this.name = name;
        this.description = description;
        this.thresholds = List.of(thresholds);
    }

    static Threshold number(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.NUMBER, defaultText, description);
    }

    static Threshold share(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.SHARE, defaultText, description);
    }

    static Threshold duration(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.DURATION, defaultText, description);
    }

    static Threshold size(String key, String defaultText, String description) {
        return Threshold.of(key, Quantity.BYTES, defaultText, description);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Threshold> thresholds() {
        return thresholds;
    }
}
