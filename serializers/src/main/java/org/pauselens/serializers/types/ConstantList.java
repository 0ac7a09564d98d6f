package org.pauselens.serializers.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;

/** One of HotSpot's fixed lists, from {@code constants.tsv}. Each has a class because a provider needs one. */
public abstract class ConstantList implements TypeSerializer {
    private final String simpleName;
    private final String field;

    private ConstantList(String simpleName, String field) {
        this.simpleName = simpleName;
        this.field = field;
    }

    @Override
    public String name() {
        return "jdk.types." + simpleName;
    }

    @Override
    public String description() {
        return "HotSpot's " + simpleName + " constants";
    }

    @Override
    public List<PoolField> fields() {
        return List.of(PoolField.ofString(field));
    }

    @Override
    public void serialize(ConstantPoolWriter pool) {
        try (InputStream table = requireNonNull(ConstantList.class.getResourceAsStream("constants.tsv"))) {
            for (String row : new String(table.readAllBytes(), UTF_8).split("\n", -1)) {
                if (row.startsWith(simpleName)) {
                    String[] cells = row.split("\t", -1);
                    pool.entry(Long.parseLong(cells[1]), cells[2]);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where a flag got its value. */
    public static final class FlagValueOrigin extends ConstantList {
        public FlagValueOrigin() {
            super("FlagValueOrigin", "origin");
        }
    }

    /** Why a monitor was inflated. */
    public static final class InflateCause extends ConstantList {
        public InflateCause() {
            super("InflateCause", "cause");
        }
    }

    /** Why a collection began. */
    public static final class GCCause extends ConstantList {
        public GCCause() {
            super("GCCause", "cause");
        }
    }

    /** The collectors. */
    public static final class GCName extends ConstantList {
        public GCName() {
            super("GCName", "name");
        }
    }

    /** Before or after a collection. */
    public static final class GCWhen extends ConstantList {
        public GCWhen() {
            super("GCWhen", "when");
        }
    }

    /** What a G1 region holds. */
    public static final class G1HeapRegionType extends ConstantList {
        public G1HeapRegionType() {
            super("G1HeapRegionType", "type");
        }
    }

    /** What moved the metaspace threshold. */
    public static final class GCThresholdUpdater extends ConstantList {
        public GCThresholdUpdater() {
            super("GCThresholdUpdater", "updater");
        }
    }

    /** Class or other metadata. */
    public static final class MetadataType extends ConstantList {
        public MetadataType() {
            super("MetadataType", "type");
        }
    }

    /** What metaspace holds. */
    public static final class MetaspaceObjectType extends ConstantList {
        public MetaspaceObjectType() {
            super("MetaspaceObjectType", "type");
        }
    }

    /** The kinds of G1 pause. */
    public static final class G1YCType extends ConstantList {
        public G1YCType() {
            super("G1YCType", "type");
        }
    }

    /** The strengths of reference. */
    public static final class ReferenceType extends ConstantList {
        public ReferenceType() {
            super("ReferenceType", "type");
        }
    }

    /** How compressed references are decoded. */
    public static final class NarrowOopMode extends ConstantList {
        public NarrowOopMode() {
            super("NarrowOopMode", "mode");
        }
    }

    /** The phases of the C2 compiler. */
    public static final class CompilerPhaseType extends ConstantList {
        public CompilerPhaseType() {
            super("CompilerPhaseType", "phase");
        }
    }

    /** The parts of the code cache. */
    public static final class CodeBlobType extends ConstantList {
        public CodeBlobType() {
            super("CodeBlobType", "type");
        }
    }

    /** What the VM thread does. */
    public static final class VMOperationType extends ConstantList {
        public VMOperationType() {
            super("VMOperationType", "type");
        }
    }

    /** The states of a Java thread. */
    public static final class ThreadState extends ConstantList {
        public ThreadState() {
            super("ThreadState", "name");
        }
    }

    /** What ZGC counts. */
    public static final class ZStatisticsCounterType extends ConstantList {
        public ZStatisticsCounterType() {
            super("ZStatisticsCounterType", "counter");
        }
    }

    /** What ZGC samples. */
    public static final class ZStatisticsSamplerType extends ConstantList {
        public ZStatisticsSamplerType() {
            super("ZStatisticsSamplerType", "sampler");
        }
    }
}
