import org.jspecify.annotations.NullMarked;

/**
 * From events and their summary to findings. It exports nothing.
 *
 * @provides org.pauselens.api.spi.FlagCatalog {@code hotspot}, the flags of HotSpot
 * @provides org.pauselens.api.spi.Rule the built-in rules, from {@code thrashing} to {@code jvm-flags}
 */
@NullMarked
module org.pauselens.diagnoses {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Rule with
            org.pauselens.diagnoses.rules.heap.ThrashingRule,
            org.pauselens.diagnoses.rules.heap.FullGcRule,
            org.pauselens.diagnoses.rules.heap.FragmentationRule,
            org.pauselens.diagnoses.rules.heap.EvacuationFailureRule,
            org.pauselens.diagnoses.rules.heap.AllocationStallRule,
            org.pauselens.diagnoses.rules.heap.DegeneratedGcRule,
            org.pauselens.diagnoses.rules.heap.PacingRule,
            org.pauselens.diagnoses.rules.causes.MetaspaceRule,
            org.pauselens.diagnoses.rules.causes.ExplicitGcRule,
            org.pauselens.diagnoses.rules.causes.HumongousAllocationRule,
            org.pauselens.diagnoses.rules.symptoms.PauseGoalRule,
            org.pauselens.diagnoses.rules.phases.WorkerImbalanceRule,
            org.pauselens.diagnoses.rules.phases.RootScanningRule,
            org.pauselens.diagnoses.rules.phases.RememberedSetsRule,
            org.pauselens.diagnoses.rules.phases.ReferenceProcessingRule,
            org.pauselens.diagnoses.rules.phases.WeakProcessingRule,
            org.pauselens.diagnoses.rules.phases.MixedPausesRule,
            org.pauselens.diagnoses.rules.phases.CmsRemarkRule,
            org.pauselens.diagnoses.rules.machine.SafepointRule,
            org.pauselens.diagnoses.rules.machine.CpuStarvationRule,
            org.pauselens.diagnoses.rules.machine.KernelTimeRule,
            org.pauselens.diagnoses.rules.machine.GcThreadsRule,
            org.pauselens.diagnoses.rules.tenuring.PrematurePromotionRule,
            org.pauselens.diagnoses.rules.tenuring.SurvivorCopyingRule,
            org.pauselens.diagnoses.rules.causes.GcLockerRule,
            org.pauselens.diagnoses.rules.symptoms.GcOverheadRule,
            org.pauselens.diagnoses.rules.heap.ContinuousMarkingRule,
            org.pauselens.diagnoses.rules.machine.ErgonomicsRule,
            org.pauselens.diagnoses.rules.settings.JvmFlagsRule;
    provides org.pauselens.api.spi.FlagCatalog with
            org.pauselens.diagnoses.flags.HotSpotCatalog,
            org.pauselens.diagnoses.flags.NativeImageCatalog;
}
