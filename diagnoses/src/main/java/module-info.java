import org.jspecify.annotations.NullMarked;

/** From events and their summary to findings. */
@NullMarked
module org.pauselens.diagnoses {
    requires static org.jspecify;
    requires org.pauselens.api;
}
