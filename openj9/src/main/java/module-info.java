import org.jspecify.annotations.NullMarked;

/**
 * The verbose GC logs of OpenJ9, their findings and its options. It uses the exported API alone, and exports nothing.
 *
 * @provides org.pauselens.api.spi.FlagCatalog {@code openj9}
 * @provides org.pauselens.api.spi.Rule those whose names begin with {@code openj9-}
 * @provides org.pauselens.api.spi.Source {@code openj9}
 */
@NullMarked
@SuppressWarnings("module") // The digit is part of the VM's name, and no version.
module org.pauselens.openj9 {
    requires static org.jspecify;
    requires java.xml;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.FlagCatalog with
            org.pauselens.openj9.OpenJ9Catalog;
    provides org.pauselens.api.spi.Rule with
            org.pauselens.openj9.rules.HeapExhaustedRule,
            org.pauselens.openj9.rules.AbortedCopyRule,
            org.pauselens.openj9.rules.LateMarkingRule,
            org.pauselens.openj9.rules.NurserySizeRule,
            org.pauselens.openj9.rules.RequestedCollectionRule,
            org.pauselens.openj9.rules.CompactionRule,
            org.pauselens.openj9.rules.SlowStopRule,
            org.pauselens.openj9.rules.HeldUpPauseRule,
            org.pauselens.openj9.rules.GlobalShareRule;
    provides org.pauselens.api.spi.Source with
            org.pauselens.openj9.OpenJ9Source;
}
