package com.example.grades;

import java.util.Locale;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.TypeSerializer;

/** The constant pool of grades. An event holds a grade's key, and each chunk says once what the keys mean. */
public final class GradeSerializer implements TypeSerializer {
    static final String TYPE = "com.example.Grade";

    @Override
    public String name() {
        return TYPE;
    }

    @Override
    public String description() {
        return "how a pause feels, from unnoticed to stall";
    }

    @Override
    public void serialize(ConstantPoolWriter pool) {
        for (Grade grade : Grade.values()) {
            pool.entry(grade.ordinal(), grade.name().toLowerCase(Locale.ROOT));
        }
    }
}
