/** What follows one run through time and so is lost in a merge: its timeline, object ages and sampled pauses. */
package org.pauselens.summary.history;
