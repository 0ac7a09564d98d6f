package org.pauselens.api.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

record StandaloneSinkContext(Options options) implements SinkContext {
    @Override
    public <T extends Provider> List<T> providers(Class<T> service) {
        // Only the caller knows the service, so the descriptor cannot declare its use.
        SinkContext.class.getModule().addUses(service);
        List<T> found = new ArrayList<>();
        ServiceLoader.load(service).forEach(found::add);
        found.sort(Comparator.comparing(Provider::name));
        return found;
    }

    @Override
    public void inform(String message) {}

    @Override
    public void failed(Provider provider, Throwable cause) {
        throw new IllegalStateException(provider.name() + " failed: " + cause, cause);
    }
}
