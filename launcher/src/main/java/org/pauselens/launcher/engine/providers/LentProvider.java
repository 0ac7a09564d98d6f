package org.pauselens.launcher.engine.providers;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Source;

/** A plugin's provider in the hands of a sink, as a serializer is. The sink's calls go the same way as the host's. */
public record LentProvider(Provider provider, ProviderCalls calls) implements InvocationHandler {
    /** A sink gets those of its own plugin as they are, as it may know their classes. */
    public static <P extends Provider> P to(Provider borrower, Class<P> service, P provider, ProviderCalls calls) {
        if (ContextLoader.isBuiltIn(provider)
                || (!ContextLoader.isBuiltIn(borrower)
                        && ContextLoader.of(borrower).equals(ContextLoader.of(provider)))) {
            return provider;
        }
        boolean mayWait = service == Source.class || service == PhaseTimeSink.class;
        return service.cast(Proxy.newProxyInstance(
                service.getClassLoader(),
                new Class<?>[] {service},
                new LentProvider(provider, mayWait ? calls.withoutLimit() : calls)));
    }

    /** The provider behind one that was lent. */
    public static Provider original(Provider lent) {
        return Proxy.isProxyClass(lent.getClass()) && Proxy.getInvocationHandler(lent) instanceof LentProvider handler
                ? handler.provider
                : lent;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Exception {
        if (method.getName().equals("equals") && arguments != null) {
            return arguments[0] instanceof Provider other && provider.equals(original(other));
        }
        return calls.demand(provider, () -> {
                    try {
                        return Optional.ofNullable(method.invoke(provider, arguments));
                    } catch (InvocationTargetException e) {
                        throw Abort.unwrap(Objects.requireNonNull(e.getCause()));
                    }
                })
                .orElse(null);
    }
}
