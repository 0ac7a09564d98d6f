package org.pauselens.diagnoses.flags;

import java.util.Map;
import java.util.Optional;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.RunLookup;

/** The few options with which a native image's serial collector is sized. An image refuses to start with HotSpot's. */
public final class NativeImageCatalog implements FlagCatalog {
    private static final JvmFlag PERCENT = JvmFlag.PLAIN.withRange(1, 100);
    private static final Map<String, JvmFlag> FLAGS = Map.of(
            "MaxHeapSize", JvmFlag.PLAIN,
            "NewSize", JvmFlag.PLAIN,
            "MaxNewSize", JvmFlag.PLAIN,
            "MaximumHeapSizePercent", PERCENT.withDefault("80"),
            "MaximumYoungGenerationSizePercent", PERCENT);

    @Override
    public String name() {
        return "native-image";
    }

    @Override
    public String description() {
        return "the options that size a native image's heap, from GraalVM's manual";
    }

    @Override
    public Optional<VmFlags> flagsOf(RunSummary summary) {
        return RunLookup.isNativeImage(summary.run())
                ? Optional.of(name -> Optional.ofNullable(FLAGS.get(name)))
                : Optional.empty();
    }
}
