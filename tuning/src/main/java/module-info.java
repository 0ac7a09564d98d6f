import org.jspecify.annotations.NullMarked;

/**
 * The live set, forecasts, the prescription, and the search that tries flags. It exports nothing.
 *
 * @provides org.pauselens.api.spi.Command {@code tune}
 * @provides org.pauselens.api.spi.Prescriber {@code sizing}
 * @provides org.pauselens.api.spi.Rule {@code live-set-growth} and {@code heap-size}
 */
@NullMarked
module org.pauselens.tuning {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Command with
            org.pauselens.tuning.command.TuneCommand;
    provides org.pauselens.api.spi.Prescriber with
            org.pauselens.tuning.HeapPrescriber;
    provides org.pauselens.api.spi.Rule with
            org.pauselens.tuning.rules.LiveSetGrowthRule,
            org.pauselens.tuning.rules.HeapSizeRule;
}
