import org.jspecify.annotations.NullMarked;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.serializers.JfrSink;
import org.pauselens.serializers.types.ConstantList;
import org.pauselens.serializers.types.ThreadGroupSerializer;
import org.pauselens.serializers.types.ThreadSerializer;

/**
 * Writes flight recordings: a small JFR writer, the manager of its constant pools, HotSpot's 20 pools and the sink
 * {@code jfr}. It does not need {@code jdk.jfr}.
 *
 * @uses TypeSerializer for the pools of {@link org.pauselens.serializers.JfrTypeManager#registerProviders()}
 * @provides TypeSerializer HotSpot's 18 constant lists, thread groups and threads
 * @provides PhaseTimeSink {@code jfr}
 */
@NullMarked
module org.pauselens.serializers {
    requires static org.jspecify;
    requires transitive org.pauselens.api;

    exports org.pauselens.serializers;

    uses TypeSerializer;

    provides PhaseTimeSink with
            JfrSink;
    provides TypeSerializer with
            ConstantList.FlagValueOrigin,
            ConstantList.InflateCause,
            ConstantList.GCCause,
            ConstantList.GCName,
            ConstantList.GCWhen,
            ConstantList.G1HeapRegionType,
            ConstantList.GCThresholdUpdater,
            ConstantList.MetadataType,
            ConstantList.MetaspaceObjectType,
            ConstantList.G1YCType,
            ConstantList.ReferenceType,
            ConstantList.NarrowOopMode,
            ConstantList.CompilerPhaseType,
            ConstantList.CodeBlobType,
            ConstantList.VMOperationType,
            ConstantList.ThreadState,
            ConstantList.ZStatisticsCounterType,
            ConstantList.ZStatisticsSamplerType,
            ThreadGroupSerializer,
            ThreadSerializer;
}
