import org.jspecify.annotations.NullMarked;

/**
 * From archives, logs and flight recordings to events. It exports nothing: its readers are reached as services.
 *
 * @provides org.pauselens.api.spi.Source {@code archive} for gzip, zip and tar, {@code jfr} for flight recordings, and
 *     {@code log} for GC logs
 */
@NullMarked
module org.pauselens.sources {
    requires static org.jspecify;
    requires jdk.jfr;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Source with
            org.pauselens.sources.archive.ArchiveSource,
            org.pauselens.sources.jfr.JfrSource,
            org.pauselens.sources.log.LogSource;
}
