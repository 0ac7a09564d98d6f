package com.example.grades;

import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.testkit.TypeSerializerContract;

class GradeSerializerTest extends TypeSerializerContract {
    @Override
    protected TypeSerializer provider() {
        return new GradeSerializer();
    }
}
