/** The rule on a JVM's flags, and its checks. */
package org.pauselens.diagnoses.rules.settings;
