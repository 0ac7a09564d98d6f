/** Runs a user's program once, and measures it. */
package org.pauselens.tuning.trial;
