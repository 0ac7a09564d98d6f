import org.jspecify.annotations.NullMarked;

/** The plugin host, the programmatic API and the command line. */
@NullMarked
module org.pauselens.launcher {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
    requires org.pauselens.summary;
}
