import org.jspecify.annotations.NullMarked;

/** The JFR type manager, its constant pools and a JFR writer. */
@NullMarked
module org.pauselens.serializers {
    requires static org.jspecify;
    requires transitive org.pauselens.api;
}
