import org.jspecify.annotations.NullMarked;

/** Running JVMs. */
@NullMarked
module org.pauselens.live {
    requires static org.jspecify;
    requires org.pauselens.api;
}
