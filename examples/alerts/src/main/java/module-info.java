/** Raises an alert for a long pause. Other plugins deliver it. */
module com.example.alerts {
    requires org.pauselens.api;

    exports com.example.alerts;

    uses com.example.alerts.AlertChannel;

    provides org.pauselens.api.spi.PhaseTimeSink with
            com.example.alerts.sink.AlertSink;
}
