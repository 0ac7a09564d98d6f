import org.jspecify.annotations.NullMarked;

/**
 * What every part of pauselens, and every plugin, is written against.
 *
 * <p>A {@linkplain org.pauselens.api.spi.Source source} turns an input into {@linkplain org.pauselens.api.event
 * events}. Sinks and rules listen to them while the host folds them into a {@linkplain org.pauselens.api.summary
 * summary}, which a {@linkplain org.pauselens.api.spi.ReportFormat format} turns into a document. Durations are
 * nanoseconds and sizes are bytes. What an input did not say is absent, never zero.
 */
@NullMarked
@SuppressWarnings("module") // The launcher is compiled later.
module org.pauselens.api {
    requires static org.jspecify;

    exports org.pauselens.api.advice;
    exports org.pauselens.api.event;
    exports org.pauselens.api.spi;
    exports org.pauselens.api.summary;
    exports org.pauselens.api.host to
            org.pauselens.launcher;
}
