import org.jspecify.annotations.NullMarked;

/**
 * Number sequences, histograms and the age table.
 *
 * @provides org.pauselens.api.spi.SequenceProvider {@code loglinear}, {@code hdr}, {@code binary} and {@code exact}
 */
@NullMarked
module org.pauselens.histograms {
    requires static org.jspecify;
    requires transitive org.pauselens.api;

    exports org.pauselens.histograms;

    provides org.pauselens.api.spi.SequenceProvider with
            org.pauselens.histograms.LogLinearProvider,
            org.pauselens.histograms.HdrProvider,
            org.pauselens.histograms.BinaryProvider,
            org.pauselens.histograms.ExactProvider;
}
