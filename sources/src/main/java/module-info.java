import org.jspecify.annotations.NullMarked;

/** From archives, logs and flight recordings to events. */
@NullMarked
module org.pauselens.sources {
    requires static org.jspecify;
    requires org.pauselens.api;
}
