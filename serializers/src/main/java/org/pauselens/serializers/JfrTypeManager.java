package org.pauselens.serializers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.serializers.types.ThreadGroupSerializer;
import org.pauselens.serializers.types.ThreadSerializer;

/**
 * The pooled types of one recording, and the serializers that fill their pools as each chunk opens. Thread-safe.
 *
 * <p>There are two stages. Ordinary serializers run while other threads may be writing events; those that require a
 * safepoint run while none can. Each stage is a checkpoint of its own, with the newest registration first, as in
 * HotSpot. A serializer that throws leaves nothing in the file, is reported and is not called again.
 */
public final class JfrTypeManager {
    private static final List<String> HOTSPOT_ORDER = List.of(
            "jdk.types.FlagValueOrigin",
            "jdk.types.InflateCause",
            "jdk.types.GCCause",
            "jdk.types.GCName",
            "jdk.types.GCWhen",
            "jdk.types.G1HeapRegionType",
            "jdk.types.GCThresholdUpdater",
            "jdk.types.MetadataType",
            "jdk.types.MetaspaceObjectType",
            "jdk.types.G1YCType",
            "jdk.types.ReferenceType",
            "jdk.types.NarrowOopMode",
            "jdk.types.CompilerPhaseType",
            "jdk.types.CodeBlobType",
            "jdk.types.VMOperationType",
            "jdk.types.ThreadState",
            "jdk.types.ZStatisticsCounterType",
            "jdk.types.ZStatisticsSamplerType",
            ThreadGroupSerializer.TYPE,
            ThreadSerializer.TYPE);

    /** The ids 0 and 1 mark metadata and checkpoints. */
    private static final long FIRST_ID = 2;

    /** Guards all of this, and is the writer's lock for changing chunks. It is taken before the lock on events. */
    final ReentrantLock lock = new ReentrantLock();

    private final BiConsumer<TypeSerializer, Throwable> onFailure;
    private final Map<String, PooledType> types = new LinkedHashMap<>();
    private final Map<String, RegisteredSerializer> registrations = new LinkedHashMap<>();
    private @Nullable JfrWriter writer;

    /** Makes an empty manager that reports a failed serializer as a warning to the {@link System.Logger}. */
    public JfrTypeManager() {
        this((serializer, cause) -> System.getLogger(JfrTypeManager.class.getName())
                .log(System.Logger.Level.WARNING, "the type serializer " + serializer.name() + " failed", cause));
    }

    /** Makes an empty manager that reports a failed serializer to the given handler, on the thread that called it. */
    public JfrTypeManager(BiConsumer<TypeSerializer, Throwable> onFailure) {
        this.onFailure = Objects.requireNonNull(onFailure, "onFailure");
        declareType(ThreadGroupSerializer.TYPE, ThreadGroupSerializer.FIELDS);
        declareType(ThreadSerializer.TYPE, ThreadSerializer.FIELDS);
    }

    /** Registers every serializer that {@link ServiceLoader} finds, as {@link #registerAll} does. */
    public JfrTypeManager registerProviders() {
        List<TypeSerializer> found = new ArrayList<>();
        ServiceLoader.load(TypeSerializer.class).forEach(found::add);
        return registerAll(found);
    }

    /**
     * Registers serializers, each under its own name and with its own two flags: HotSpot's 20 types in HotSpot's order,
     * then the others by name. One that cannot be registered is reported as failed.
     *
     * @throws IllegalStateException if two of them have one name
     */
    public JfrTypeManager registerAll(Collection<? extends TypeSerializer> serializers) {
        Map<String, TypeSerializer> byName = new TreeMap<>();
        for (TypeSerializer serializer : serializers) {
            TypeSerializer other = byName.put(serializer.name(), serializer);
            if (other != null) {
                throw duplicate(serializer.name(), other, serializer);
            }
        }
        Set<String> order = new LinkedHashSet<>(HOTSPOT_ORDER);
        order.addAll(byName.keySet());
        for (String type : order) {
            TypeSerializer serializer = byName.get(type);
            try {
                if (serializer != null) {
                    registerSerializer(type, serializer.requiresSafepoint(), serializer.permitsCache(), serializer);
                }
            } catch (RuntimeException | LinkageError e) {
                onFailure.accept(Objects.requireNonNull(serializer), e);
            }
        }
        return this;
    }

    /**
     * Registers the serializer of a type, with flags that stand in place of its own. During a recording it runs at
     * once, for a checkpoint of its own, and then for every later chunk.
     *
     * @throws IllegalArgumentException if the type's name or fields are not valid, or differ from those declared
     * @throws IllegalStateException if the type has a serializer, in either stage, or the recording has begun and the
     *     type was not {@linkplain #declareType declared} before
     */
    public void registerSerializer(
            String type, boolean requireSafepoint, boolean permitCache, TypeSerializer serializer) {
        Objects.requireNonNull(serializer, "serializer");
        lock.lock();
        try {
            RegisteredSerializer other = registrations.get(type);
            if (other != null) {
                throw duplicate(type, other.serializer(), serializer);
            }
            declareType(type, serializer.fields());
            RegisteredSerializer added =
                    new RegisteredSerializer(type(type), requireSafepoint, permitCache, serializer, onFailure);
            registrations.put(type, added);
            if (writer != null) {
                writer.addLate(added);
            }
        } finally {
            lock.unlock();
        }
    }

    /**
     * Declares a type without a serializer: one that gets its serializer during the recording, or its entries from
     * {@link JfrEvent#putConstant}. Threads and thread groups are always declared.
     *
     * @throws IllegalArgumentException if its name or fields are not valid, or differ from those declared before
     * @throws IllegalStateException if the type is new and the recording has begun, as a file's metadata cannot change
     */
    public void declareType(String type, List<PoolField> fields) {
        lock.lock();
        try {
            PooledType declared = new PooledType(type, nextId(), fields);
            PooledType known = types.get(type);
            if (known == null && writer != null) {
                throw new IllegalStateException(type + " must be declared before the recording begins");
            } else if (known == null) {
                types.put(type, declared);
            } else if (!known.declaration().equals(declared.declaration())) {
                throw new IllegalArgumentException(type + " has the fields " + known.fields() + ", not " + fields);
            }
        } finally {
            lock.unlock();
        }
    }

    /** {@return the types that have a serializer, in the order of registration} */
    public List<String> registeredTypes() {
        lock.lock();
        try {
            return List.copyOf(registrations.keySet());
        } finally {
            lock.unlock();
        }
    }

    /** Fixes the types for a recording. From here on they are only read, which needs no lock. */
    MetadataRecord start(JfrWriter owner, Collection<JfrEventType> eventTypes) {
        if (writer != null) {
            throw new IllegalStateException("a type manager serves one writer; make another");
        }
        for (PooledType type : List.copyOf(types.values())) {
            for (PoolField field : type.fields()) {
                field.keyType().filter(target -> !types.containsKey(target)).ifPresent(t -> lacks(type, t));
            }
        }
        MetadataRecord metadata = new MetadataRecord(types.values(), nextId(), eventTypes);
        writer = owner;
        return metadata;
    }

    PooledType type(String name) {
        return Objects.requireNonNull(types.get(name), name);
    }

    /** {@return the pools of one stage} */
    List<EncodedPool> serialize(boolean safepoint) {
        List<RegisteredSerializer> newestFirst = new ArrayList<>(registrations.values());
        Collections.reverse(newestFirst);
        List<EncodedPool> pools = new ArrayList<>();
        for (RegisteredSerializer registration : newestFirst) {
            if (registration.requiresSafepoint() == safepoint) {
                registration.serialize().ifPresent(pools::add);
            }
        }
        return pools;
    }

    void onRotation() {
        for (RegisteredSerializer registration : List.copyOf(registrations.values())) {
            registration.onRotation();
        }
    }

    /** One serializer's mistake must not cost the recording, so its type stays, empty and harmless. */
    private void lacks(PooledType type, String target) {
        IllegalArgumentException cause =
                new IllegalArgumentException(type.name() + " refers to the unknown type " + target);
        RegisteredSerializer registration = registrations.get(type.name());
        if (registration == null) {
            throw cause;
        }
        registration.fail(cause);
        types.put(type.name(), new PooledType(type.name(), type.id(), List.of(PoolField.ofString("name"))));
    }

    private long nextId() {
        return FIRST_ID + types.size();
    }

    private static IllegalStateException duplicate(String type, TypeSerializer first, TypeSerializer second) {
        return new IllegalStateException(type + " has two serializers: "
                + first.getClass().getName() + " and " + second.getClass().getName());
    }
}
