import org.jspecify.annotations.NullMarked;

/** The live set, forecasts and the prescription. It exports nothing. */
@NullMarked
module org.pauselens.tuning {
    requires static org.jspecify;
    requires org.pauselens.api;
}
