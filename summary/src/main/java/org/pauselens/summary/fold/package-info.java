/** Folds one run's events into its summary. */
package org.pauselens.summary.fold;
