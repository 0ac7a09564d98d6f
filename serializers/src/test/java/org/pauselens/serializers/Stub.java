package org.pauselens.serializers;

import java.util.function.BiConsumer;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.TypeSerializer;

/** A serializer that counts its calls. */
class Stub implements TypeSerializer {
    final String name;
    final BiConsumer<Integer, ConstantPoolWriter> body;
    int calls;
    int rotations;

    Stub(String name) {
        this(name, (call, pool) -> pool.entry(1, name));
    }

    Stub(String name, BiConsumer<Integer, ConstantPoolWriter> body) {
        this.name = name;
        this.body = body;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void serialize(ConstantPoolWriter pool) {
        body.accept(++calls, pool);
    }

    @Override
    public void onRotation() {
        rotations++;
    }
}
