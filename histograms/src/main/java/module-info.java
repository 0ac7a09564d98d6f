import org.jspecify.annotations.NullMarked;

/** Number sequences, histograms and the age table. */
@NullMarked
module org.pauselens.histograms {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
}
