import org.jspecify.annotations.NullMarked;

/**
 * Recording and printing phase times.
 *
 * @provides org.pauselens.api.spi.PhaseTimeSink {@code hotspot} and {@code csv}
 */
@NullMarked
module org.pauselens.phases {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.histograms;

    exports org.pauselens.phases;

    provides org.pauselens.api.spi.PhaseTimeSink with
            org.pauselens.phases.HotSpotSink,
            org.pauselens.phases.CsvSink;
}
