package org.pauselens.serializers;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.TypeSerializer;

/** A serializer within one recording: its flags, its cached pool and whether it has failed. */
final class RegisteredSerializer {
    private final PooledType type;
    private final boolean requiresSafepoint;
    private final boolean permitsCache;
    private final TypeSerializer serializer;
    private final BiConsumer<TypeSerializer, Throwable> onFailure;
    private @Nullable EncodedPool cached;
    private boolean failed;

    RegisteredSerializer(
            PooledType type,
            boolean requiresSafepoint,
            boolean permitsCache,
            TypeSerializer serializer,
            BiConsumer<TypeSerializer, Throwable> onFailure) {
        this.type = type;
        this.requiresSafepoint = requiresSafepoint;
        this.permitsCache = permitsCache;
        this.serializer = serializer;
        this.onFailure = onFailure;
    }

    TypeSerializer serializer() {
        return serializer;
    }

    boolean requiresSafepoint() {
        return requiresSafepoint;
    }

    /** {@return its pool for a new chunk; none rather than an empty one, on which the JDK's readers fail} */
    Optional<EncodedPool> serialize() {
        if (cached != null) {
            return Optional.of(cached);
        }
        EncodedPool pool = new EncodedPool(type);
        call(() -> serializer.serialize(pool));
        pool.seal();
        if (failed || pool.isEmpty()) {
            return Optional.empty();
        }
        if (permitsCache) {
            cached = pool;
            type.setLastingKeys(pool.keysByText());
        }
        return Optional.of(pool);
    }

    void onRotation() {
        call(serializer::onRotation);
    }

    void fail(Throwable cause) {
        if (!failed) {
            failed = true;
            onFailure.accept(serializer, cause);
        }
    }

    private void call(Runnable foreignCode) {
        try {
            if (!failed) {
                foreignCode.run();
            }
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            fail(e);
        }
    }
}
