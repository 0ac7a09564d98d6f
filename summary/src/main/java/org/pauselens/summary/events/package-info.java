/** Keeps a run's single events in bounded memory, and finds the episodes among them. */
package org.pauselens.summary.events;
