import org.jspecify.annotations.NullMarked;

/** From summaries and diffs to documents. */
@NullMarked
module org.pauselens.reports {
    requires static org.jspecify;
    requires org.pauselens.api;
}
