import org.jspecify.annotations.NullMarked;

/**
 * Running JVMs: the only module that attaches or listens.
 *
 * @provides org.pauselens.api.spi.PhaseTimeSink {@code prometheus}
 * @provides org.pauselens.api.spi.Source {@code live}, for the addresses {@code pid:N}, {@code pid:self} and {@code
 *     follow:FILE}
 */
@NullMarked
module org.pauselens.live {
    requires static org.jspecify;
    requires org.pauselens.api;
    requires java.management;
    requires jdk.attach;
    requires jdk.httpserver;
    requires jdk.management; // It has the bean for this JVM's own diagnostic commands.

    provides org.pauselens.api.spi.PhaseTimeSink with
            org.pauselens.live.prometheus.PrometheusSink;
    provides org.pauselens.api.spi.Source with
            org.pauselens.live.LiveSource;
}
