/** Rules about CPUs, the kernel, safepoints and the settings that the JVM chose for its machine. */
package org.pauselens.diagnoses.rules.machine;
