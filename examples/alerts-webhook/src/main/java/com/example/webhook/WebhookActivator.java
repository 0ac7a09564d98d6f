package com.example.webhook;

import java.net.URI;
import java.util.Optional;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.PluginContext;

/** Takes the address from {@code --set alerts-webhook:url=URL}. Without one, nothing is posted. */
public final class WebhookActivator implements PluginActivator {
    /** Each start of a plugin has classes of its own, so no other host or version shares this. */
    static volatile URI address;

    @Override
    public void start(PluginContext context) {
        Optional<String> url = context.settings().allowOnly("url").get("url");
        if (url.isPresent()) {
            // The path of a webhook is its secret, so no message repeats it.
            if (!url.get().matches("https?://[\\w.:-]+(/[\\w/.~%?&=@:+-]*)?")) {
                throw new OptionException("url is no http or https address");
            }
            address = URI.create(url.get());
            context.inform("alerts go to " + address.getHost());
        }
    }
}
