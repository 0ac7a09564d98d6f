/** From a run's findings to one change of its JVM's arguments. */
package org.pauselens.tuning.prescription;
