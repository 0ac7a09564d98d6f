package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Provider;

/**
 * What every provider must do.
 *
 * @param <P> the service
 */
public abstract class ProviderContract<P extends Provider> {
    private final Class<P> service;

    ProviderContract(Class<P> service) {
        this.service = service;
    }

    /** {@return the provider under test} */
    protected abstract P provider();

    /** Its name can be typed in an option, and never changes. */
    @Test
    public void hasAUsableName() {
        String name = provider().name();
        assertTrue(name.matches("[^\\s:,=]+"), "a name holds no space, colon, comma or equals sign: '" + name + "'");
        assertEquals(name, provider().name(), "the name changed");
    }

    /** Its description is fit to be shown in the list of plugins. */
    @Test
    public void describesItselfInALine() {
        assertTrue(provider().description().lines().count() <= 1, "the description has several lines");
    }

    /** The host can find it and make it. */
    @Test
    public void isDeclaredAsAService() {
        Class<?> type = provider().getClass();
        ProviderContract.class.getModule().addUses(service);
        ServiceLoader.Provider<P> declared = ServiceLoader.load(service, type.getClassLoader()).stream()
                .filter(candidate -> candidate.type() == type)
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " is not declared: name it under \"provides\""
                        + " in module-info.java and in META-INF/services/" + service.getName()));
        assertEquals(provider().name(), declared.get().name(), "a new instance has another name");
    }
}
