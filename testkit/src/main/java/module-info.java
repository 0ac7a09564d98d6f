import org.jspecify.annotations.NullMarked;

/** JUnit 5 suites that hold a provider to the contract of its service. The built-in providers pass them too. */
@NullMarked
module org.pauselens.testkit {
    requires static org.jspecify;
    requires transitive org.junit.jupiter.api;
    requires transitive org.pauselens.api;
    requires org.pauselens.launcher;

    exports org.pauselens.testkit;
}
