import org.jspecify.annotations.NullMarked;

/**
 * The live set, forecasts and the prescription. It exports nothing.
 *
 * @provides org.pauselens.api.spi.Prescriber {@code sizing}
 * @provides org.pauselens.api.spi.Rule {@code live-set-growth} and {@code heap-size}
 */
@NullMarked
module org.pauselens.tuning {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Prescriber with
            org.pauselens.tuning.HeapPrescriber;
    provides org.pauselens.api.spi.Rule with
            org.pauselens.tuning.rules.LiveSetGrowthRule,
            org.pauselens.tuning.rules.HeapSizeRule;
}
