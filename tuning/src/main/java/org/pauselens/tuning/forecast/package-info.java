/** What a run's work would have cost in a heap of other sizes. */
package org.pauselens.tuning.forecast;
