package com.example.webhook;

import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.testkit.PluginActivatorContract;

class WebhookActivatorTest extends PluginActivatorContract {
    @Override
    protected PluginActivator activator() {
        return new WebhookActivator();
    }

    @Override
    protected Options settings() {
        return Options.of("url", "https://chat.example/hook");
    }
}
