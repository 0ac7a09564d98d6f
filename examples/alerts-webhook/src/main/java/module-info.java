/** Posts alerts to a webhook. */
module com.example.webhook {
    requires com.example.alerts;
    requires org.pauselens.api;

    provides com.example.alerts.AlertChannel with
            com.example.webhook.WebhookChannel;
    provides org.pauselens.api.spi.PluginActivator with
            com.example.webhook.WebhookActivator;
}
