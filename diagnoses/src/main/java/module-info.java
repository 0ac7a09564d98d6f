import org.jspecify.annotations.NullMarked;

/**
 * From events and their summary to findings. It exports nothing.
 *
 * @provides org.pauselens.api.spi.Rule the built-in rules, from {@code thrashing} to {@code ergonomics}
 */
@NullMarked
module org.pauselens.diagnoses {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Rule with
            org.pauselens.diagnoses.Thrashing,
            org.pauselens.diagnoses.FullGc,
            org.pauselens.diagnoses.EvacuationFailure,
            org.pauselens.diagnoses.AllocationStalls,
            org.pauselens.diagnoses.DegeneratedGc,
            org.pauselens.diagnoses.LiveSetGrowth,
            org.pauselens.diagnoses.Metaspace,
            org.pauselens.diagnoses.ExplicitGc,
            org.pauselens.diagnoses.HumongousAllocation,
            org.pauselens.diagnoses.PauseGoal,
            org.pauselens.diagnoses.WorkerImbalance,
            org.pauselens.diagnoses.RootScanning,
            org.pauselens.diagnoses.RememberedSets,
            org.pauselens.diagnoses.ReferenceProcessing,
            org.pauselens.diagnoses.WeakProcessing,
            org.pauselens.diagnoses.MixedPauses,
            org.pauselens.diagnoses.Safepoints,
            org.pauselens.diagnoses.CpuStarvation,
            org.pauselens.diagnoses.KernelTime,
            org.pauselens.diagnoses.PrematurePromotion,
            org.pauselens.diagnoses.SurvivorCopying,
            org.pauselens.diagnoses.GcLocker,
            org.pauselens.diagnoses.GcOverhead,
            org.pauselens.diagnoses.ContinuousMarking,
            org.pauselens.diagnoses.Ergonomics;
}
