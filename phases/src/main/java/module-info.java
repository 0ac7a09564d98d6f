import org.jspecify.annotations.NullMarked;

/** Recording and printing phase times. */
@NullMarked
module org.pauselens.phases {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.histograms;
}
