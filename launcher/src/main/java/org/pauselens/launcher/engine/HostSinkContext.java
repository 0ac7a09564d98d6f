package org.pauselens.launcher.engine;

import java.util.List;
import java.util.function.Consumer;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.SinkContext;

record HostSinkContext(Options options, Providers leased, Consumer<String> messages) implements SinkContext {
    @Override
    public <T extends Provider> List<T> providers(Class<T> service) {
        return leased.all(service);
    }

    @Override
    public void inform(String message) {
        messages.accept(message);
    }

    @Override
    public void failed(Provider provider, Throwable cause) {
        leased.failed(provider, cause);
    }
}
