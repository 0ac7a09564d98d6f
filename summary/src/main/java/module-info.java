import org.jspecify.annotations.NullMarked;

/** From events to summaries. */
@NullMarked
module org.pauselens.summary {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.histograms;
}
