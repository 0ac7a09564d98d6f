/**
 * The built-in rules, a public class each. They share {@code Draft}, which assembles a finding, and {@code JvmFlags},
 * which keeps advice to the flags that a run's JVM has.
 */
package org.pauselens.diagnoses;
